start = list(range(1, int(input()) + 1))
p = list(map(int, input().split()))
now, rounds = p, 1
while now != start:
    now, rounds = [p[person - 1] for person in now], rounds + 1
print(rounds)
