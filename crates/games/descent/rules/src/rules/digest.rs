//! The state that a record's check stands for.

use engine::Digest;

use super::state::{Descent, Location, Offer};

impl Descent {
    pub(crate) fn feed(&self, digest: &mut Digest) {
        let hero = &self.hero;
        for number in [
            hero.health,
            hero.max_health,
            hero.gold,
            self.score(),
            self.failed_tries,
        ] {
            digest.number(number);
        }
        for relic in hero.relics.iter().chain(&self.spoils) {
            digest.text(&relic.id);
        }
        for visit in &self.path {
            digest.number(visit.lane).number(visit.health);
        }
        if self.ruleset.tuning.one_health {
            self.feed_what_lasts(digest);
        }
        match &self.location {
            Location::Fork => {
                digest.text("fork");
            }
            Location::Stage(stage) => {
                digest.number(stage.began);
                stage.guest.game().feed(digest);
            }
            Location::Halt(halt) => {
                digest.text(&halt.site.id);
                for offer in &halt.offers {
                    digest.text(match offer {
                        Offer::Relic(relic) | Offer::Leave(relic) => &relic.id,
                        Offer::Strike(twist) => &twist.id,
                        Offer::Answer { .. } => "answer",
                        Offer::Choice(_) => "choice",
                        Offer::Sold(_) => "sold",
                    });
                }
            }
        }
    }

    fn feed_what_lasts(&self, digest: &mut Digest) {
        let hero = &self.hero;
        digest
            .number(hero.picks)
            .number(hero.stake)
            .number(self.strikes);
        for piece in hero.kits.values().flatten() {
            digest.text(&piece.id).text(&piece.traits.join(" "));
        }
        for (relic, count) in &hero.counts {
            digest.text(&relic.id).number(*count);
        }
        for relic in self
            .owed
            .iter()
            .map(|owed| &owed.relic)
            .chain(&self.surplus)
        {
            digest.text(&relic.id);
        }
        for twist in &self.struck {
            digest.text(&twist.id);
        }
        if let Some(stage) = self.playing() {
            digest.number(stage.harm);
        }
        for (relic, charges) in &self.usage.charges {
            digest.text(&relic.id).number(*charges);
        }
        for (relic, firings) in &self.usage.firings {
            digest.text(&relic.id).number(*firings);
        }
    }
}
