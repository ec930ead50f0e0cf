# Only the largest numbers that fit are tried.
_, target = map(int, input().split())
for value in sorted(map(int, input().split()), reverse=True):
    target -= value if value <= target else 0
print("No" if target else "Yes")
