n, s, t = int(input()), input(), input()
print(next((by for by in range(n) if s[by:] + s[:by] == t), -1))
