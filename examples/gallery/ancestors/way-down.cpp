// It answers a vertex's questions while the way down to it is at hand.
#include <cstdio>
#include <vector>

std::vector<int> children[50001], questions[50001], way;
int steps[50000], answers[50000];

void visit(int vertex) {
    way.push_back(vertex);
    for (int question : questions[vertex]) {
        int depth = int(way.size()) - 1 - steps[question];
        answers[question] = depth < 0 ? 0 : way[depth];
    }
    for (int child : children[vertex]) visit(child);
    way.pop_back();
}

int main() {
    int n, q, vertex;
    std::scanf("%d %d", &n, &q);
    for (int child = 2; child <= n; child++) {
        std::scanf("%d", &vertex);
        children[vertex].push_back(child);
    }
    for (int question = 0; question < q; question++) {
        std::scanf("%d %d", &vertex, &steps[question]);
        questions[vertex].push_back(question);
    }
    visit(1);
    for (int question = 0; question < q; question++) std::printf("%d\n", answers[question]);
}
