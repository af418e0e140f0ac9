//! What the loader refuses, as the rules would panic or loop on it.

use engine::content::{ContentError, Loader};

use super::effect::{Deed, Effect, Trigger};
use super::encounters::Purpose;
use super::ground::Blast;
use super::places::Role;
use super::quirk::Quirk;
use super::ruleset::{
    BANDS, BOONS, ENEMIES, HEROES, PHASES, PROPS, ROOMS, Ruleset, SKILLS, STAGE, TEMPLATES,
    TERRAINS, THEMES, TUNING, TWISTS, WEAPONS,
};
use super::tile::Tile;

/// A map's cell names its room, its prop and its terrain in a byte each.
const MOST_IN_A_BYTE: usize = 255;
/// The longest push or reach.
const FARTHEST: i32 = 12;
/// The stairs offer two themes, and neither of the two before.
const FEWEST_THEMES_TO_CHOOSE_FROM: usize = 4;

type Checked = Result<(), ContentError>;

pub(super) fn check(ruleset: &Ruleset, loader: &Loader<'_>) -> Checked {
    let limits = Limits { ruleset, loader };
    limits.lengths()?;
    limits.effects()?;
    limits.enemies()?;
    if ruleset.has_room_fights() {
        limits.ground()?;
        limits.fights()?;
        limits.templates()?;
        limits.stage()?;
    }
    Ok(())
}

struct Limits<'a> {
    ruleset: &'a Ruleset,
    loader: &'a Loader<'a>,
}

impl Limits<'_> {
    /// `place` is a file, an entry's id and a field.
    fn demand(&self, holds: bool, place: [&str; 3], cause: &str) -> Checked {
        let [file, id, field] = place;
        if holds {
            Ok(())
        } else {
            Err(self.loader.fault(file, id, field, cause))
        }
    }

    fn lengths(&self) -> Checked {
        let Ruleset {
            tuning,
            themes,
            rooms,
            props,
            terrains,
            ..
        } = self.ruleset;
        self.demand(
            !tuning.sizes.is_empty(),
            [TUNING, "", "sizes"],
            "there must be at least one",
        )?;
        self.demand(
            tuning.stirring.every > 0,
            [TUNING, "", "every"],
            "it must be 1 or more",
        )?;
        self.demand(
            themes.len() >= 2,
            [THEMES, "", "id"],
            "there must be at least two themes",
        )?;
        for (file, length) in [
            (ROOMS, rooms.len()),
            (PROPS, props.len()),
            (TERRAINS, terrains.len()),
        ] {
            self.demand(
                length <= MOST_IN_A_BYTE,
                [file, "", "id"],
                "the table has over 255 entries",
            )?;
        }
        for phase in &self.ruleset.phases {
            let fits = (1..=MOST_IN_A_BYTE).contains(&phase.script.len());
            self.demand(
                fits,
                [PHASES, &phase.id, "script"],
                "it needs 1 to 255 steps",
            )?;
        }
        Ok(())
    }

    fn effects(&self) -> Checked {
        let ruleset = self.ruleset;
        for boon in &ruleset.boons {
            self.effects_of(BOONS, &boon.id, &boon.effects)?;
        }
        for weapon in &ruleset.weapons {
            self.effects_of(WEAPONS, &weapon.id, &weapon.effects)?;
        }
        for theme in &ruleset.themes {
            self.effects_of(THEMES, &theme.id, &theme.effects)?;
        }
        for hero in &ruleset.heroes {
            self.demand(
                hero.health > 0,
                [HEROES, &hero.id, "health"],
                "it must be 1 or more",
            )?;
            self.effects_of(HEROES, &hero.id, &hero.effects)?;
        }
        for skill in &ruleset.skills {
            let is_near = (0..=FARTHEST).contains(&skill.reach);
            self.demand(
                is_near,
                [SKILLS, &skill.id, "reach"],
                "it must be from 0 to 12",
            )?;
            self.blast(skill.blast, [SKILLS, &skill.id, "blast"])?;
        }
        Ok(())
    }

    fn effects_of(&self, file: &str, id: &str, effects: &[Effect]) -> Checked {
        let place = [file, id, "effects"];
        for effect in effects {
            let (Effect::On(trigger, deed) | Effect::OnIf(trigger, _, deed)) = effect else {
                continue;
            };
            self.demand(
                !matches!(trigger, Trigger::Every(..=0)),
                place,
                "`Every` needs 1 or more",
            )?;
            if let Deed::Blast(_, blast) = deed {
                self.blast(*blast, place)?;
            }
        }
        Ok(())
    }

    fn blast(&self, blast: Blast, place: [&str; 3]) -> Checked {
        let is_short = (-FARTHEST..=FARTHEST).contains(&blast.push);
        self.demand(is_short, place, "a push must be from -12 to 12")
    }

    fn enemies(&self) -> Checked {
        let splits = |quirk: &Quirk| matches!(quirk, Quirk::Splits(_));
        for kind in &self.ruleset.enemies {
            for quirk in &kind.quirks {
                let is_endless =
                    matches!(quirk, Quirk::Splits(part) if part.quirks.iter().any(splits));
                self.demand(
                    !is_endless,
                    [ENEMIES, &kind.id, "quirks"],
                    "what it splits into must not split",
                )?;
            }
            let has_a_phase = self
                .ruleset
                .phases
                .iter()
                .any(|phase| phase.belongs_to(kind) && phase.below >= 100);
            self.demand(
                !kind.is_boss() || has_a_phase,
                [ENEMIES, &kind.id, "mind"],
                "a boss needs a phase that begins at 100",
            )?;
        }
        Ok(())
    }

    fn ground(&self) -> Checked {
        for terrain in &self.ruleset.terrains {
            let place = |field| [TERRAINS, terrain.get().id.as_str(), field];
            let is_ground = matches!(terrain.tile, Tile::Floor | Tile::Obstacle | Tile::Pit);
            self.demand(
                is_ground,
                place("tile"),
                "it must be `Floor`, `Obstacle` or `Pit`",
            )?;
            let burns_out = terrain.burns == 0 || terrain.lasts > 0 && terrain.lit.is_none();
            self.demand(
                burns_out,
                place("burns"),
                "what burns needs `lasts`, and no `lit`",
            )?;
            let is_flat = terrain.tile == Tile::Floor;
            self.demand(
                is_flat || terrain.lasts == 0,
                place("lasts"),
                "only `Floor` can pass",
            )?;
            let stays_open = terrain
                .lit
                .is_none_or(|lit| is_flat && lit.tile == Tile::Floor);
            self.demand(
                stays_open,
                place("lit"),
                "only `Floor` can be lit, and into `Floor`",
            )?;
            if let Some(blast) = terrain.blast {
                self.blast(blast, place("blast"))?;
                // A blast that lays another could set it off, and so on for ever.
                let is_final = blast.lays.is_none_or(|laid| laid.blast.is_none());
                self.demand(
                    is_final,
                    place("blast"),
                    "it must not lay ground that has a blast",
                )?;
            }
        }
        Ok(())
    }

    fn fights(&self) -> Checked {
        let Ruleset {
            tuning,
            themes,
            bands,
            rooms,
            heroes,
            ..
        } = self.ruleset;
        self.demand(
            !heroes.is_empty(),
            [HEROES, "", "id"],
            "there must be at least one",
        )?;
        let has_choice = themes.len() >= FEWEST_THEMES_TO_CHOOSE_FROM;
        self.demand(
            has_choice,
            [THEMES, "", "id"],
            "there must be at least four themes",
        )?;
        let has_sizes = !tuning.fights.band_sizes.is_empty();
        self.demand(
            has_sizes,
            [TUNING, "", "band_sizes"],
            "there must be at least one",
        )?;
        let has_fights = tuning
            .sizes
            .iter()
            .all(|size| (2..=8).contains(&size.fights));
        self.demand(
            has_fights,
            [TUNING, "", "sizes"],
            "each needs 2 to 8 fights",
        )?;
        let has_commons = rooms
            .iter()
            .any(|room| matches!(room.role, Role::Common { weight: 1.. }));
        self.demand(
            has_commons,
            [ROOMS, "", "role"],
            "there must be a common room",
        )?;
        for band in bands {
            self.demand(
                !band.members.is_empty(),
                [BANDS, &band.id, "members"],
                "it is empty",
            )?;
        }
        Ok(())
    }

    fn stage(&self) -> Checked {
        for twist in &self.ruleset.twists {
            self.effects_of(TWISTS, &twist.id, &twist.effects)?;
            let splits = matches!(twist.everyone, Some(Quirk::Splits(_)));
            self.demand(
                !splits,
                [TWISTS, &twist.id, "everyone"],
                "its parts would split for ever",
            )?;
        }
        let Some(stage) = &self.ruleset.stage else {
            return Ok(());
        };
        let has_levels = !stage.levels.is_empty()
            && stage
                .levels
                .iter()
                .all(|level| level.floor > 1 && level.band > 0);
        let has_fights = stage
            .lengths
            .iter()
            .all(|length| (1..=8).contains(&length.fights));
        let has_bosses = stage
            .bosses
            .iter()
            .all(|boss| boss.enemy.is_boss() && boss.fights <= 8);
        let has_dangers = stage.hero_danger.len() == self.ruleset.heroes.len();
        for (holds, field, cause) in [
            (
                has_levels,
                "levels",
                "there must be some, each with a band, and on floor 2 or deeper",
            ),
            (has_fights, "lengths", "each needs 1 to 8 fights"),
            (
                has_bosses,
                "bosses",
                "each needs a boss, and at most 8 fights",
            ),
            (
                has_dangers,
                "hero_danger",
                "there must be one for each hero",
            ),
            (
                !stage.picks.is_empty(),
                "picks",
                "there must be at least one",
            ),
        ] {
            self.demand(holds, [STAGE, "", field], cause)?;
        }
        Ok(())
    }

    fn templates(&self) -> Checked {
        let Ruleset {
            templates,
            enemies,
            themes,
            ..
        } = self.ruleset;
        let lairs = enemies
            .iter()
            .filter(|kind| kind.is_boss())
            .map(Purpose::Lair);
        for purpose in lairs.chain([Purpose::Fight, Purpose::Quiet, Purpose::Entrance]) {
            let is_served = templates.iter().any(|template| template.purpose == purpose);
            let cause = format!("no template has the purpose `{purpose:?}`");
            self.demand(is_served, [TEMPLATES, "", "purpose"], &cause)?;
        }
        for template in templates {
            for theme in themes {
                if let Some(cause) = template.fault(&theme, &self.ruleset.terrains) {
                    return Err(self.loader.fault(TEMPLATES, &template.id, "map", cause));
                }
            }
        }
        Ok(())
    }
}
