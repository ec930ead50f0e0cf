// The longest increasing subsequence, in quadratic time.

#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> a(n), longest(n, 1);
    for (int last = 0; last < n; last++) {
        std::cin >> a[last];
        for (int before = 0; before < last; before++)
            if (a[before] < a[last]) longest[last] = std::max(longest[last], longest[before] + 1);
    }
    std::cout << *std::max_element(longest.begin(), longest.end()) << '\n';
}
