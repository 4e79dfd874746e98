//! What is in the calculators' forms, and the pages that show them.

use std::{cell::OnceCell, rc::Rc};

use super::{
    game_box::game_box,
    panel::{Feedback, Placement, panel},
};
use crate::{
    base::{
        markup::{Element, element},
        route::{Route, Tool},
        text,
    },
    calculator::{Calculator, carry, form::Form},
    ui::widgets::action::Action,
};

pub(super) struct Card {
    pub(super) form: Form,
    pub(super) feedback: Option<(Action, Feedback)>,
    /// On its own page, the inputs that its move would be carried into.
    other: Route,
    /// Kept until it changes, so that a keystroke draws one card and not three.
    drawn: OnceCell<Rc<Element>>,
}

impl Card {
    fn new(calculator: &'static Calculator, address: &Route) -> Self {
        Self {
            form: Form::new(calculator, address),
            feedback: None,
            other: Route::to(carry::other(calculator.tool)),
            drawn: OnceCell::new(),
        }
    }

    fn draw(&self, placement: Placement) -> Rc<Element> {
        self.drawn
            .get_or_init(|| Rc::new(panel(&self.form, &self.other, placement, self.feedback)))
            .clone()
    }
}

pub(crate) struct Calculators {
    /// They stay as they are while another page is shown.
    home: [Card; 3],
    /// On its own page, whose address follows it.
    pub(super) alone: Option<Card>,
    /// The inputs of those pages as they were left, since the home page was last shown.
    left: Vec<Route>,
    pub(super) game_text: String,
    pub(crate) account: Option<String>,
}

impl Calculators {
    /// `kept` is empty, or what [`Self::typed`] gave.
    pub(crate) fn new(kept: &str) -> Self {
        let mut lines = kept.splitn(4, '\n');
        Self {
            home: Calculator::ALL
                .map(|it| Card::new(it, &Route::parse(lines.next().unwrap_or_default()))),
            alone: None,
            left: Vec::new(),
            game_text: lines.next().unwrap_or_default().to_owned(),
            account: None,
        }
    }

    /// What has been typed on the home page, whose address does not carry it.
    pub(crate) fn typed(&self) -> Option<String> {
        let is_changed = |card: &Card| *card.form.inputs() != card.form.calculator.start();
        let forms: String = self
            .home
            .iter()
            .map(|it| it.form.inputs().href() + "\n")
            .collect();
        (self.home.iter().any(is_changed) || !self.game_text.is_empty())
            .then(|| forms + &self.game_text)
    }

    pub(crate) fn arrive(&mut self, route: &Route) {
        if let Some(Card { form, .. }) = self.alone.take() {
            self.left.retain(|it| it.tool != form.calculator.tool);
            self.left.push(form.inputs().clone());
        }
        if route.tool == Tool::Home {
            self.left.clear();
        }
        for card in self.home.iter_mut().filter(|it| it.feedback.is_some()) {
            (card.feedback, card.drawn) = Default::default();
        }
        self.alone = Calculator::of(route.tool).map(|it| Card {
            other: self.latest(carry::other(it.tool)),
            ..Card::new(it, route)
        });
    }

    /// What was last in that calculator.
    fn latest(&self, tool: Tool) -> Route {
        let shown = self.alone.iter().map(|it| it.form.inputs());
        let mut all = shown
            .chain(&self.left)
            .chain(self.home.iter().map(|it| it.form.inputs()));
        all.find(|it| it.tool == tool).cloned().unwrap_or_default()
    }

    /// The one on the page, which is then drawn again.
    pub(super) fn card(&mut self, tool: Tool) -> Option<&mut Card> {
        let shown = if self.alone.is_some() {
            self.alone.as_mut_slice()
        } else {
            &mut self.home
        };
        let card = shown
            .iter_mut()
            .find(|it| it.form.calculator.tool == tool)?;
        card.drawn.take();
        Some(card)
    }

    /// Whether the home page has an `nth` card, which is then ready to be shown.
    pub(crate) fn draw_ahead(&self, nth: usize) -> bool {
        let placement = Placement {
            is_alone: false,
            is_embedded: false,
        };
        self.home.get(nth).map(|it| it.draw(placement)).is_some()
    }

    /// Nothing for a page of the heavy binary.
    pub(crate) fn draw(&self, route: &Route) -> Element {
        let is_embedded = route.is_embed();
        let page = |class| {
            element("div", class).attr(
                "id",
                &format!("page-{}", route.tool.key().unwrap_or("home")),
            )
        };
        if let Some(card) = &self.alone {
            let links = (!is_embedded).then(|| self.links());
            return page("calculator-page")
                .maybe(links)
                .shared(card.draw(Placement {
                    is_alone: true,
                    is_embedded,
                }));
        }
        if route.tool != Tool::Home {
            return page("");
        }
        let mut sentence = element("p", "muted");
        for span in text::calculator::intro().0 {
            sentence = match span.tag {
                Some(_) => sentence.child(
                    element("a", "")
                        .attr("href", &Route::to(Tool::Review).href())
                        .text(&span.text),
                ),
                None => sentence.text(&span.text),
            };
        }
        let mut intro = element("div", "intro")
            .child(element("h1", "").text(text::calculator::heading()))
            .child(sentence);
        if !is_embedded {
            intro = intro
                .child(game_box(&self.game_text, self.account.as_deref()))
                .child(self.links());
        }
        let mut cards = element("div", "calculators");
        for card in &self.home {
            cards = cards.shared(card.draw(Placement {
                is_alone: false,
                is_embedded,
            }));
        }
        page("").child(intro).child(cards)
    }

    /// To each one's own page, with what has been typed in it.
    fn links(&self) -> Element {
        let mut links = element("div", "calculator-menu")
            .attr("role", "group")
            .attr("aria-label", text::calculator::choose());
        for Card { form, .. } in &self.home {
            let tool = form.calculator.tool;
            let is_shown = self.alone.iter().any(|it| it.form.calculator.tool == tool);
            let link = element("a", "button")
                .attr("href", &self.latest(tool).href())
                .attr_if(is_shown, "aria-current", "page");
            links = links.child(link.text(&text::calculator::short_name(form.calculator.name())));
        }
        links
    }
}
