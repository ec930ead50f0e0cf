use coin_change::CoinChange;

fn main() -> std::process::ExitCode {
    dpcheck::Cli::new("coin-change").problem::<CoinChange>().run()
}
