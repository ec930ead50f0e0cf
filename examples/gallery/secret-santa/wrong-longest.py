# The longest cycle is taken to decide.
input()
p, rounds = dict(enumerate(map(int, input().split()), 1)), 1
while p:
    person, length = next(iter(p)), 0
    while person in p:
        person, length = p.pop(person), length + 1
    rounds = max(rounds, length)
print(rounds)
