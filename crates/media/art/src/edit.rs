//! The workshop's tools for painting sprites and mixing colours.

use crate::{Bitmap, Paint, Palette, Role, Sprite};

pub type Pixel = (i32, i32);

/// The pixels after `from`, up to `to`, so that a quick stroke leaves no gaps.
pub fn line(from: Pixel, to: Pixel) -> impl Iterator<Item = Pixel> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let steps = across.abs().max(down.abs());
    let part = move |distance: i32, step: i32| {
        (f64::from(distance * step) / f64::from(steps)).round() as i32
    };
    (1..=steps).map(move |step| (from.0 + part(across, step), from.1 + part(down, step)))
}

/// Paints a pixel, and every one of the same colour that can be reached from it.
pub fn flood(bitmap: &mut Bitmap, x: usize, y: usize, paint: Paint) {
    let old = bitmap.get(x, y);
    let mut waiting = vec![(x, y)];
    while let Some((x, y)) = waiting.pop() {
        if x < bitmap.width()
            && y < bitmap.height()
            && bitmap.get(x, y) == old
            && old != Some(paint)
        {
            bitmap.set(x, y, Some(paint));
            waiting.extend([
                (x.wrapping_sub(1), y),
                (x + 1, y),
                (x, y.wrapping_sub(1)),
                (x, y + 1),
            ]);
        }
    }
}

/// A screen is laid out for the size of its own tile. So a wall or floor of another size is repeated to fill that,
/// and a prop stands at the bottom, in the middle.
pub fn fitted(mut stand_in: Sprite, place: &Sprite) -> Sprite {
    let (width, height) = (stand_in.width(), stand_in.height());
    if (width, height) == (place.width(), place.height()) {
        stand_in.id.clone_from(&place.id);
        return stand_in;
    }
    let source = stand_in.bitmap(0);
    let pixel = |x: usize, y: usize| match place.role {
        Role::Prop => {
            let x = (x + width / 2).checked_sub(place.width() / 2)?;
            source.get(x, (y + height).checked_sub(place.height())?)
        }
        _ => source.get(x % width, y % height),
    };
    Sprite::new(
        &place.id,
        place.role,
        Bitmap::from_fn(place.width(), place.height(), pixel),
    )
}

/// The lines of the palette's table for the picked colour, and for any other that has been changed.
pub fn entries(palette: &Palette, picked: Paint) -> String {
    let wanted = Paint::all()
        .filter(|&paint| paint == picked || palette.rgb(paint) != Palette::default().rgb(paint));
    let line = |paint: Paint| {
        format!(
            "colour('{}', \"{}\", {:#08x}),",
            paint.letter(),
            paint.name(),
            palette.rgb(paint)
        )
    };
    wanted.map(line).collect::<Vec<_>>().join("\n")
}

pub fn parse_hex(text: &str) -> Result<u32, &'static str> {
    let digits = text.trim().trim_start_matches('#').trim_start_matches("0x");
    let is_colour = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let rgb = u32::from_str_radix(digits, 16).ok().filter(|_| is_colour);
    rgb.ok_or("expected six hex digits, such as #c4561f")
}

/// Carries what was painted on a sprite's first frame into its idle frame, so that it does not flicker.
pub fn follow_in_idle(before: &Sprite, after: &mut Sprite) {
    let (old, new, idle) = (before.bitmap(0), after.bitmap(0), before.bitmap(1));
    if before.frames() < 2 || old == new {
        return;
    }
    let kept_or_new = |x, y| match old.get(x, y) == new.get(x, y) {
        true => idle.get(x, y),
        false => new.get(x, y),
    };
    *after.bitmap_mut(1) = if *idle == old.bobbed() {
        new.bobbed()
    } else if *idle == old.floated() {
        new.floated()
    } else {
        Bitmap::from_fn(new.width(), new.height(), kept_or_new)
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idle_frame_follows_the_first() {
        for idle in ["Bob", "Float", "Swap(\"rR\")"] {
            let sprite = |grid| {
                let file = format!("[(id: \"a.b\", grid: \"{grid}\", idle: {idle})]");
                crate::Sheet::parse(&[&file])
                    .unwrap()
                    .get("a.b")
                    .unwrap()
                    .clone()
            };
            let (before, painted) = (sprite("..\nrr\nrr\nrr"), sprite("..\nrg\nrr\nrr"));
            let mut after = before.clone();
            *after.bitmap_mut(0) = painted.bitmap(0).clone();
            follow_in_idle(&before, &mut after);
            assert_eq!(after, painted, "{idle}");
        }
    }

    #[test]
    fn a_colour_may_be_written_as_in_css_or_in_rust() {
        assert_eq!(
            ["#C4561f", " c4561f\n", "0xc4561f"].map(parse_hex),
            [Ok(0x00c4_561f); 3]
        );
        assert!(
            ["", "#fff", "+12345", "#c4561g"]
                .iter()
                .all(|text| parse_hex(text).is_err())
        );
    }

    #[test]
    fn the_entry_holds_every_changed_colour() {
        let mut palette = Palette::default();
        palette.set(Paint::INK, 0xff);
        let entry = entries(&palette, Paint::named("night").unwrap());
        assert!(entry.starts_with("colour('k', \"ink\", 0x0000ff),\ncolour('1', \"night\", 0x"));
    }

    #[test]
    fn a_stand_in_takes_the_size_of_the_tile_that_it_replaces() {
        let rows = |role| {
            let sprite = |grid| Sprite::new("test.tile", role, Bitmap::parse(grid).unwrap());
            let fitted = fitted(sprite("rg"), &sprite("kkkk\nkkkk"));
            fitted.bitmap(0).rows().collect::<Vec<_>>()
        };
        assert_eq!(rows(Role::Wall), ["rgrg", "rgrg"]);
        assert_eq!(rows(Role::Prop), ["....", ".rg."]);
    }

    #[test]
    fn a_stroke_has_no_gaps() {
        assert_eq!(
            line((0, 0), (3, -1)).collect::<Vec<_>>(),
            [(1, 0), (2, -1), (3, -1)]
        );
        assert_eq!(line((2, 2), (2, 2)).count(), 0);
    }

    #[test]
    fn a_fill_stops_at_other_colours_and_at_the_edge() {
        let mut bitmap = Bitmap::parse("..k.\n.k..").unwrap();
        let red = Paint::named("red").unwrap();
        flood(&mut bitmap, 0, 0, red);
        flood(&mut bitmap, 0, 0, red);
        assert_eq!(bitmap.rows().collect::<Vec<_>>(), ["rrk.", "rk.."]);
    }
}
