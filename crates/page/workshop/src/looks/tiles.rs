//! Trying any game's wall, floor or prop in the room.

use art::Role;
use leptos::prelude::*;
use ui::Picker;

use super::studio::owner_of;
use super::{RoomPicker, Studio, Thumbnail};
use crate::parts::{Bench, Select, keyed};

const ROLES: [(Role, &str); 3] = [
    (Role::Wall, "Wall"),
    (Role::Floor, "Floor"),
    (Role::Prop, "Prop"),
];

#[component]
pub fn Tiles(studio: Studio) -> impl IntoView {
    let role = RwSignal::new(0);
    // The last tile that was picked, under the id that it replaced.
    let entry = RwSignal::new("// Pick a tile first.".to_owned());
    let names = ROLES.map(|(_, name)| name.to_owned()).to_vec();
    let shelf =
        move |(role, owner)| view! { <Shelf studio role=ROLES[role] owner entry /> }.into_any();
    view! {
        <Bench entry destination="the game's content/sprites" on_reset=move || studio.reset_tiles()>
            <RoomPicker studio />
            <Picker label="Tile" choices=names picked=role on_pick=move |index| role.set(index) />
            {keyed(move || (role.get(), studio.owner()), shelf)}
            {wall_shapes}
        </Bench>
    }
}

/// Each set of walls that join, in all 47 shapes, as it looks now.
fn wall_shapes() -> impl IntoView {
    let picture = |set: &art::Sprite, palette: &art::Palette| {
        view! {
            <figure class="wall-shapes">
                <figcaption class="dim">"The 47 shapes of " {set.id.clone()}</figcaption>
                <div inner_html=set.svg(0, palette)></div>
            </figure>
        }
    };
    ui::sprites::with(|sheet, palette| {
        let sets = sheet.samplers();
        sets.iter().map(|set| picture(set, palette)).collect_view()
    })
}

/// A tile's id without the number that marks a variant: `crypt.wall_2` is a `crypt.wall`.
fn family(id: &str) -> &str {
    match id.rsplit_once('_') {
        Some((family, variant)) if variant.parse::<u8>().is_ok() => family,
        _ => id,
    }
}

#[component]
fn Shelf(
    studio: Studio,
    role: (Role, &'static str),
    owner: &'static str,
    entry: RwSignal<String>,
) -> impl IntoView {
    let (role, name) = (role.0, role.1.to_lowercase());
    let own = studio.ids(|sprite| sprite.role == role && owner_of(&sprite.id) == owner);
    if own.is_empty() {
        return view! { <p class="dim">"This game has no " {name} " tiles to replace."</p> }
            .into_any();
    }
    let mut families: Vec<String> = own.iter().map(|id| family(id).to_owned()).collect();
    families.sort();
    families.dedup();
    let choices = [vec![format!("every {name}")], families.clone()].concat();
    let target = RwSignal::new(0_usize);
    let replaced = Memo::new(move |_| {
        let wanted = target.get().checked_sub(1).map(|index| &families[index]);
        own.iter()
            .filter(|id| wanted.is_none_or(|wanted| family(id) == wanted))
            .cloned()
            .collect::<Vec<_>>()
    });

    let tile = move |id: String| {
        let stand_in = StoredValue::new(id.clone());
        let is_picked =
            move || studio.swaps.read().get(&replaced.read()[0]) == Some(&stand_in.read_value());
        let pick = move || {
            let (stand_in, replaced) = (stand_in.get_value(), replaced.get_untracked());
            entry.set(untrack(|| studio.standing_in(&stand_in, &replaced[0])).table_entry());
            studio
                .swaps
                .write()
                .extend(replaced.into_iter().map(|id| (id, stand_in.clone())));
        };
        view! { <Thumbnail studio id is_picked=Signal::derive(is_picked) on_pick=pick /> }
    };
    view! {
        <Select label="Replace" choices picked=target on_pick=move |index| target.set(index) />
        <div class="thumbnails">{studio.ids(|sprite| sprite.role == role).into_iter().map(tile).collect_view()}</div>
    }
    .into_any()
}
