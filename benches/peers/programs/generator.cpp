// A small random stone-bridges case, for quicktest. It passes a seed as the first argument.

#include <cstdio>
#include <cstdlib>

void line(int len) {
    while (len--) std::putchar("RINGS"[std::rand() % 5]);
    std::putchar('\n');
}

int main(int argc, char** argv) {
    std::srand(argc > 1 ? std::atoi(argv[1]) : 0);
    int stones = 1 + std::rand() % 8;
    line(1 + std::rand() % 4);
    line(stones);
    line(stones);
}
