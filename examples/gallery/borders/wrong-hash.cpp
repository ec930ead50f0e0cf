// Some strings of 1,024 letters have the same hash modulo 2^64, whatever the base.
#include <iostream>
#include <string>

int main() {
    std::string s;
    std::cin >> s;
    unsigned long long prefix = 0, suffix = 0, power = 1, base = 131, count = 0;
    for (size_t length = 1; length < s.size(); length++, power *= base) {
        prefix = prefix * base + s[length - 1];
        suffix += s[s.size() - length] * power;
        count += prefix == suffix;
    }
    std::cout << count << "\n";
}
