//! Motion and sound for what laws and tools do.

use sweeper::{Aftermath, Gift, Kind, Tile, TileSet, Tool};
use ui::dom::centre_of;
use ui::feel::{self, Motion};

use super::{FIRE, Scene};

impl Scene<'_> {
    /// Gives its sound.
    pub(super) fn aftermath(
        &self,
        from: Tile,
        aftermath: Aftermath,
        tiles: TileSet,
    ) -> &'static str {
        let (colours, count, sound): (&[&str], _, _) = match aftermath {
            Aftermath::Lights(_) => (&["cream", "gold"], 6, "sweeper.scry"),
            Aftermath::Blasts(_) => (FIRE, 16, "sweeper.burst"),
            Aftermath::Dazes(..) => (&["gold", "cyan"], 10, "sweeper.daze"),
            Aftermath::Disarms => (&["lime", "silver"], 6, "sweeper.disarm"),
        };
        self.wave(from, tiles);
        for tile in tiles.iter() {
            self.burst(tile, colours, count);
        }
        self.shake(4.0);
        sound
    }

    /// The tool's button jumps, so that the player sees which one it was. Gives its sound.
    pub(super) fn gift(&self, tool: Tool, tile: Option<Tile>, gift: Gift) -> &'static str {
        let (words, sound) = match gift {
            Gift::Points(points) => (format!("+{points}"), "sweeper.tool"),
            Gift::Reserve(hearts) => (format!("+{hearts}"), "sweeper.heal"),
            Gift::Forgave(_) => ("Spared!".to_owned(), "sweeper.warn"),
            Gift::Slew(_) => (String::new(), "sweeper.strike"),
            Gift::Sounded(tiles) => {
                for sounded in tiles.iter() {
                    self.stir(sounded, Motion::Pop);
                    self.burst(sounded, &["cyan", "white"], 8);
                }
                (String::new(), "sweeper.sound")
            }
        };
        if let Some(tile) = tile {
            self.burst(tile, &["gold", "cream"], 8);
        }
        self.pop_tool(tool, &words);
        sound
    }

    pub(super) fn pop_tool(&self, tool: Tool, words: &str) {
        if let Some(button) = self.state.find(&format!("[data-tool={}]", tool.id)) {
            feel::play(&button, Motion::Pop);
            feel::burst(centre_of(&button), &["gold", "cream"], 10, 36.0);
            feel::float(centre_of(&button), words, "gold");
        }
    }

    /// Tells what has become of a stage's toll or its wards, where they are shown.
    pub(super) fn toll(&self, words: &str, colour: &str) {
        if let Some(counter) = self.state.find(".sweeper-toll") {
            feel::play(&counter, Motion::Pop);
            feel::float(centre_of(&counter), words, colour);
        }
    }

    pub(super) fn score(&self, points: u32) {
        if let Some(counter) = self
            .state
            .find(".sweeper-figures .counter:not(.sweeper-toll)")
        {
            feel::play(&counter, Motion::Pop);
            feel::burst(centre_of(&counter), &["gold", "cream", "white"], 20, 60.0);
            feel::float(centre_of(&counter), &format!("+{points}"), "gold");
        }
    }

    /// A brisk hall collects a monster as it falls, so it is seen on its way to the hero instead.
    pub(super) fn ghost(&self, tile: Tile, kind: Kind) {
        if self.view.sight.plan.blueprint.brisk {
            self.fly(tile, &kind.sprite(), ".sweeper-hero");
        }
    }
}
