//! A fourth problem: in how many ways do coins of the given values add up to an amount?

use std::collections::HashMap;
use std::fmt;

use dpcheck::{Answer, Count, Draw, Input, InputError, OutOfSteps, Problem, Steps};

const MAX_COINS: usize = 20;
const MAX_AMOUNT: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CoinChange {
    amount: usize,
    coins: Vec<usize>,
}

impl fmt::Display for CoinChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let coins: Vec<_> = self.coins.iter().map(usize::to_string).collect();
        writeln!(f, "{} {}\n{}", coins.len(), self.amount, coins.join(" "))
    }
}

impl Problem for CoinChange {
    const NAME: &str = "coin-change";
    const SAMPLES: &[(&str, &str)] = &[("3 10\n1 2 5\n", "10")];

    fn parse(input: &mut Input) -> Result<Self, InputError> {
        let [len, amount] = input.numbers([("N", 1..=MAX_COINS), ("amount", 0..=MAX_AMOUNT)])?;
        Ok(Self { amount, coins: input.list("coin", len, 1..=MAX_AMOUNT)? })
    }

    fn naive(&self, steps: &mut Steps) -> Result<Answer, OutOfSteps> {
        fn ways(coins: &[usize], amount: usize, steps: &mut Steps) -> Result<u64, OutOfSteps> {
            steps.take()?;
            let [coin, rest @ ..] = coins else { return Ok(u64::from(amount == 0)) };
            (0..=amount / coin).map(|used| ways(rest, amount - used * coin, steps)).sum()
        }
        ways(&self.coins, self.amount, steps).map(Answer::from)
    }

    fn memo(&self) -> Answer {
        fn ways(coins: &[usize], amount: usize, memo: &mut HashMap<[usize; 2], Count>) -> Count {
            let [coin, rest @ ..] = coins else { return u64::from(amount == 0).into() };
            if let Some(known) = memo.get(&[coins.len(), amount]) {
                return known.clone();
            }
            let mut sum = ways(rest, amount, memo);
            if let Some(left) = amount.checked_sub(*coin) {
                sum += &ways(coins, left, memo);
            }
            memo.insert([coins.len(), amount], sum.clone());
            sum
        }
        ways(&self.coins, self.amount, &mut HashMap::new()).into()
    }

    fn table(&self) -> Answer {
        let mut ways = vec![Count::ZERO; self.amount + 1];
        ways[0] = Count::ONE;
        for &coin in &self.coins {
            for amount in coin..=self.amount {
                let with_coin = ways[amount - coin].clone();
                ways[amount] += &with_coin;
            }
        }
        ways.swap_remove(self.amount).into()
    }

    fn generate(draw: &mut Draw) -> Self {
        let (len, largest) = (draw.size(1..=MAX_COINS), draw.size(1..=MAX_AMOUNT));
        let coins = (0..len).map(|_| draw.pick(1..=largest)).collect();
        Self { amount: draw.size(0..=MAX_AMOUNT), coins }
    }

    fn size(&self) -> usize {
        self.coins.len() + self.amount
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let lower = |value: usize| [0, value / 2, value.saturating_sub(1)];
        let cheaper = (0..self.coins.len()).flat_map(move |at| {
            let with = move |coin| [&self.coins[..at], &[coin], &self.coins[at + 1..]].concat();
            lower(self.coins[at]).map(|coin| with(coin.max(1)))
        });
        let other_coins = dpcheck::without_runs(&self.coins).chain(cheaper);
        let less = lower(self.amount).map(|amount| Self { amount, ..self.clone() });
        less.into_iter().chain(other_coins.map(|coins| Self { coins, ..*self }))
    }

    fn within_judge_limits(&self, answer: &Answer) -> bool {
        answer[0].bits() <= 31
    }
}

#[test]
fn the_solvers_agree() {
    dpcheck::verify::<CoinChange>();
}
