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
    Players,
    Homework,
    Play,
    Openings,
}

impl Tool {
    pub(crate) const CALCULATORS: [Self; 3] = [Self::Impact, Self::Accuracy, Self::Classify];

    pub(crate) const MENU: [Self; 6] = [
        Self::Home,
        Self::Review,
        Self::Analysis,
        Self::Library,
        Self::Practice,
        Self::Insights,
    ];

    /// Each is reached from a page of the menu.
    const BELOW_MENU: [Self; 4] = [Self::Players, Self::Homework, Self::Play, Self::Openings];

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
            Self::Players => "players",
            Self::Homework => "homework",
            Self::Play => "play",
            Self::Openings => "openings",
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
            Self::Players => text::tool::players(),
            Self::Homework => text::tool::homework(),
            Self::Play => text::tool::play(),
            Self::Openings => text::tool::openings(),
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

    /// The page of the menu that it belongs to.
    pub(crate) fn section(self) -> Self {
        match self {
            Self::Impact | Self::Accuracy | Self::Classify => Self::Home,
            Self::Players => Self::Library,
            Self::Homework | Self::Play => Self::Practice,
            Self::Openings => Self::Insights,
            _ => self,
        }
    }

    pub(crate) fn is_heavy(self) -> bool {
        self.section() != Self::Home
    }

    pub(crate) fn from_key(key: &str) -> Self {
        let mut tools = Self::CALCULATORS
            .into_iter()
            .chain(Self::MENU)
            .chain(Self::BELOW_MENU);
        tools
            .find(|tool| {
                tool.key()
                    .is_some_and(|it| it.eq_ignore_ascii_case(key.trim()))
            })
            .unwrap_or_default()
    }
}
