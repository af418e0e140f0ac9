//! One tile, as the board, the end screen and the codex all draw it.

use leptos::prelude::*;
use sweeper::controls::Role;
use sweeper::{Mark, Shape, Tile};
use ui::{Sprite, sprites};

use crate::look::{Content, Figure, Look};

const SLABS: u8 = 4;

/// The images that the style sheet lays on slabs, rock and lava, as CSS variables.
pub fn slab_images() -> String {
    let image = |slab| {
        format!(
            "--slab-{slab}:{};",
            sprites::css_url(&format!("sweeper.slab_{slab}"))
        )
    };
    let rock = format!("--rock:{};", sprites::css_url("sweeper.wall"));
    let lava = format!("--lava:{};", sprites::css_url("sweeper.lava"));
    (1..=SLABS).map(image).chain([rock, lava]).collect()
}

/// The dragon's fire lights the middle of the hall. Wear is scattered by place, so it gives nothing away.
pub fn stonework(shape: &Shape, tile: Tile) -> String {
    let distance = f64::from(tile.distance_squared(shape.centre())).sqrt();
    let glow = (1.0 - distance / (f64::from(shape.height) * 0.36)).max(0.0);
    let gloom = (distance / f64::from(shape.height) - 0.22).max(0.0);
    let (x, y) = (u32::from(tile.x()), u32::from(tile.y()));
    let slab = match (x * x * 7 + y * y * 13 + x * y * 5 + x + 3 * y) % 17 {
        0 => 4,
        1 | 2 => 3,
        3..=6 => 2,
        _ => 1,
    };
    format!(
        "--glow:{:.0}%;--gloom:{:.0}%;--wear:var(--slab-{slab})",
        glow * 42.0,
        gloom * 130.0
    )
}

#[component]
pub fn TileView(
    tile: Tile,
    stone: String,
    #[prop(into)] look: Signal<Look>,
    /// What screen readers call it. With a name it is a button.
    #[prop(optional)]
    name: Option<Memo<String>>,
    #[prop(into)] role: Signal<Role>,
    #[prop(optional, into)] pointed: MaybeProp<bool>,
) -> impl IntoView {
    let class = move || {
        let state = look.with(|look| {
            let state = match look.content {
                _ if look.hidden => "hidden",
                Content::Rock => "rock",
                Content::Standing { .. } => "standing",
                Content::Beaten { .. } => "beaten",
                _ => "open",
            };
            [
                state,
                if look.lava { "lava" } else { "" },
                if look.killer {
                    "killer"
                } else if look.unveiled {
                    "unveiled"
                } else {
                    ""
                },
            ]
        });
        let role = match role.get() {
            Role::None => "",
            Role::Ringed => "ringed",
            Role::Aside => "aside",
            Role::Clue => "clue",
            Role::Involved | Role::WorkedOut(_) => "involved",
        };
        let pointed = if pointed.get() == Some(true) {
            "pointed"
        } else {
            ""
        };
        format!("sweeper-tile {} {role} {pointed}", state.join(" "))
    };
    let inside = move || {
        let look = look.get();
        (look.figure.map(figure), content(&look.content))
    };
    let note = move || match role.get() {
        Role::WorkedOut(strength) => Some(worked_out(strength)),
        _ => look
            .with(|look| look.mark)
            .map(|mark| view! { <span class="sweeper-mark">{mark_face(mark)}</span> }.into_any()),
    };
    view! {
        <div class=class data-tile=tile.to_string() style=stone role=name.map(|_| "button") aria-label=name>
            {inside}{note}
        </div>
    }
}

fn figure(figure: Figure) -> AnyView {
    let pointer = |way: crate::look::Way| {
        view! { <span class=format!("sweeper-pointer {}", way.class())><Sprite id="sweeper.pointer" /></span> }
    };
    view! {
        <span class=format!("sweeper-figure {}", figure.stature)>
            <Sprite id=figure.sprite mirror=figure.mirrored idle=true />
        </span>
        {figure.pointers.into_iter().map(pointer).collect_view()}
    }
    .into_any()
}

fn content(content: &Content) -> Option<AnyView> {
    Some(match *content {
        Content::Nothing | Content::Rock | Content::Standing { strength: 0, .. } => return None,
        Content::Ink => view! {
            <span class="sweeper-ink"><Sprite id="sweeper.ink" /></span>
            <span class="sweeper-number">"?"</span>
        }
        .into_any(),
        Content::Fog => view! {
            <span class="sweeper-fog"><Sprite id="sweeper.fog" idle=true /></span>
            <span class="sweeper-number">"?"</span>
        }
        .into_any(),
        Content::Number {
            value,
            remainder,
            settled,
        } => number(value, remainder, settled),
        Content::Standing { strength, deadly } => {
            view! { <span class="sweeper-badge" class:deadly=deadly>{strength}</span> }.into_any()
        }
        Content::Beaten { xp } => {
            view! { <span class="sweeper-badge gain">{format!("+{xp}")}</span> }.into_any()
        }
    })
}

/// The hundreds, which count mines, are set apart from the rest.
fn number(value: u16, remainder: Option<i32>, settled: bool) -> AnyView {
    let (mines, rest) = match value {
        100.. => (Some(value / 100), format!("{:02}", value % 100)),
        _ => (None, value.to_string()),
    };
    view! {
        <span class="sweeper-number" class:settled=settled class:long=mines.is_some() class:aided=remainder.is_some()>
            {mines.map(|mines| view! { <b>{mines}</b> })}{rest}
        </span>
        {remainder.map(|rest| view! { <span class="sweeper-remainder" class:over={rest < 0}>{rest}</span> })}
    }
    .into_any()
}

fn worked_out(strength: u8) -> AnyView {
    let face = match strength {
        _ if strength == Mark::Mine.strength() => mark_face(Mark::Mine),
        _ => strength.into_any(),
    };
    view! { <span class="sweeper-mark worked-out">{face}</span> }.into_any()
}

pub fn mark_face(mark: Mark) -> AnyView {
    let sprite = match mark {
        Mark::Strength(strength) => return strength.into_any(),
        Mark::Mine => "sweeper.mark_mine",
        Mark::Unsure => "sweeper.mark_unsure",
        Mark::Safe => "sweeper.mark_safe",
    };
    view! { <Sprite id=sprite /> }.into_any()
}
