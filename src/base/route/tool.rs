//! The pages of the app.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tool {
    #[default]
    Home,
    Impact,
    Accuracy,
    Classify,
    Review,
    Analysis,
    Library,
    Practice,
    Insights,
}

impl Tool {
    pub(crate) const CALCULATORS: [Self; 3] = [Self::Impact, Self::Accuracy, Self::Classify];

    /// The pages of the heavy binary, each with its short name in the menu.
    pub(crate) const HEAVY: &[(Self, &str)] = &[
        (Self::Review, "Review"),
        (Self::Analysis, "Board"),
        (Self::Library, "Library"),
        (Self::Practice, "Practice"),
        (Self::Insights, "Insights"),
    ];

    /// The value of `tool` in its address.
    pub(crate) fn key(self) -> Option<&'static str> {
        Some(match self {
            Self::Home => return None,
            Self::Impact => "impact",
            Self::Accuracy => "accuracy",
            Self::Classify => "classify",
            Self::Review => "review",
            Self::Analysis => "analysis",
            Self::Library => "library",
            Self::Practice => "practice",
            Self::Insights => "insights",
        })
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Home => "Understand your chess mistakes",
            Self::Impact => "Blunder impact",
            Self::Accuracy => "Weighted accuracy",
            Self::Classify => "Inaccuracy, mistake or blunder",
            Self::Review => "Game review",
            Self::Analysis => "Analysis board",
            Self::Library => "Library",
            Self::Practice => "Practice",
            Self::Insights => "Insights",
        }
    }

    pub(crate) fn is_heavy(self) -> bool {
        Self::HEAVY.iter().any(|(tool, _)| *tool == self)
    }

    pub(super) fn from_key(key: &str) -> Self {
        let heavy = Self::HEAVY.iter().map(|(tool, _)| *tool);
        let mut tools = Self::CALCULATORS.into_iter().chain(heavy);
        tools
            .find(|tool| tool.key() == Some(key))
            .unwrap_or_default()
    }
}
