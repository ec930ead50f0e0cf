//! State that one test leaves behind for the next.

use super::Hint;
use super::suspect::Suspect;
use crate::error::Result;
use crate::harness::examine::Judged;
use crate::task::{Verdict, same_tokens};

pub fn not_reset(suspect: &Suspect) -> Result<Option<Hint>> {
    let Suspect { task, failure, .. } = *suspect;
    let tokens = |text: &str| text.split_ascii_whitespace().count();
    let parts = task.space.parts(&failure.case);
    // A program that reads or prints too few tests has another mistake.
    if !suspect.has(Verdict::WrongAnswer)
        || parts.len() < 2
        || tokens(&failure.actual) != tokens(&failure.expected)
    {
        return Ok(None);
    }
    let mut answers = Vec::new();
    for part in &parts {
        let Some(answer) = suspect.answer(part)? else { return Ok(None) };
        if !matches!(suspect.judged(part, &answer)?, Judged::Passed { .. }) {
            return Ok(None);
        }
        answers.push(answer.to_string());
    }
    let are_separate = same_tokens(&answers.join("\n"), &failure.expected);
    let is_first_right = failure.wrong_token.is_some_and(|wrong| wrong >= tokens(&answers[0]));
    let text = "each test is right alone, but one is wrong after another. Something is not reset \
                between them.";
    Ok((are_separate && is_first_right).then(|| Hint::new("state-not-reset", text)))
}
