//! The pages of the app.

use crate::base::text;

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

    /// The pages of the heavy binary, in the menu's order.
    pub(crate) const HEAVY: [Self; 5] = [
        Self::Review,
        Self::Analysis,
        Self::Library,
        Self::Practice,
        Self::Insights,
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
            Self::Home => text::tool::home(),
            Self::Impact => text::tool::impact(),
            Self::Accuracy => text::tool::accuracy(),
            Self::Classify => text::tool::classify(),
            Self::Review => text::tool::review(),
            Self::Analysis => text::tool::analysis(),
            Self::Library => text::tool::library(),
            Self::Practice => text::tool::practice(),
            Self::Insights => text::tool::insights(),
        }
    }

    pub(crate) fn menu_name(self) -> &'static str {
        match self {
            Self::Home => text::tool::calculators_in_menu(),
            Self::Review => text::tool::review_in_menu(),
            Self::Analysis => text::tool::analysis_in_menu(),
            _ => self.title(),
        }
    }

    pub(crate) fn is_heavy(self) -> bool {
        Self::HEAVY.contains(&self)
    }

    pub(crate) fn from_key(key: &str) -> Self {
        let mut tools = Self::CALCULATORS.into_iter().chain(Self::HEAVY);
        tools
            .find(|tool| {
                tool.key()
                    .is_some_and(|it| it.eq_ignore_ascii_case(key.trim()))
            })
            .unwrap_or_default()
    }
}
