n = int(input())
fun = list(map(int, input().split()))
pairs = [sum(1 << int(end) - 1 for end in input().split()) for _ in range(n - 1)]
allowed = (guests for guests in range(1 << n) if all(guests & pair != pair for pair in pairs))
print(max(sum(fun[i] for i in range(n) if guests >> i & 1) for guests in allowed))
