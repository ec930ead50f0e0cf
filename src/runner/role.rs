//! What a program is for.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solution,
    Reference,
    Checker,
    Validator,
    Generator,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Solution, Self::Reference, Self::Checker, Self::Validator, Self::Generator];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Reference => "reference",
            Self::Checker => "checker",
            Self::Validator => "validator",
            Self::Generator => "generator",
        }
    }

    /// For the others, any exit code but 0 only says that they failed.
    pub fn answers_by_exit_code(self) -> bool {
        matches!(self, Self::Checker | Self::Validator)
    }
}
