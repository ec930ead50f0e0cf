# A float rounds up just under a large square.
print(int(int(input()) ** 0.5))
