// The main function of each baseline, which defines Case, read and solve.
//
// With no argument it answers one case, as on a judge. With one, it reads cases up to the end of
// the input, solves them in turn for that many milliseconds, and prints the nanoseconds a case.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
    std::vector<Case> cases;
    for (Case next; read(next);) cases.push_back(next);
    std::vector<unsigned> answers;
    if (argc == 1) {
        solve(cases[0], answers);
        for (unsigned answer : answers) std::printf("%u\n", answer);
        return 0;
    }
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    long solved = 0;
    volatile unsigned sink = 0;
    while (Clock::now() - start < std::chrono::milliseconds(std::atoi(argv[1]))) {
        for (const Case& each : cases) {
            answers.clear();
            solve(each, answers);
            sink = sink + answers.back();
            solved++;
        }
    }
    std::printf("%f\n", std::chrono::duration<double, std::nano>(Clock::now() - start).count() / solved);
}
