// A small random list, for quicktest. It passes a seed as the first argument.

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    std::srand(argc > 1 ? std::atoi(argv[1]) : 0);
    int n = 1 + std::rand() % 8;
    std::printf("%d\n", n);
    while (n--) std::printf("%d ", std::rand() % 21 - 10);
}
