fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
    let mut ways = vec![[0_u128; 2]; lines[0].len() + 1];
    ways[0] = [1, 1];
    for column in 0..lines[1].len() {
        for (k, &letter) in lines[0].iter().enumerate().rev() {
            for bridge in (0..2).filter(|&bridge| lines[1 + bridge][column] == letter) {
                ways[k + 1][bridge] += ways[k][1 - bridge];
            }
        }
    }
    println!("{}", ways[lines[0].len()].iter().sum::<u128>());
}
