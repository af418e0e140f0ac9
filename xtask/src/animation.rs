//! Joining screenshots into one animated PNG.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;

use anyhow::{Context, Result};
use png::{BlendOp, ColorType, Compression, Decoder, Encoder};

const FRAME_MILLIS: u16 = 170;
/// The rest would only make a flickering light change every pixel.
const KEPT_BITS: u8 = 0b1111_1100;

struct Frame {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 3]>,
}

/// The frames are the files of `folder`, in order of name, and all of one size.
pub fn join(folder: &Path, out: &Path) -> Result<()> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    let first = read(paths.first().context("there are no frames")?)?;
    let mut encoder = Encoder::new(
        BufWriter::new(File::create(out)?),
        first.width,
        first.height,
    );
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(Compression::High);
    encoder.set_animated(paths.len().try_into()?, 0)?;
    encoder.set_frame_delay(FRAME_MILLIS, 1000)?;
    encoder.set_blend_op(BlendOp::Over)?;

    let mut writer = encoder.write_header()?;
    let mut shown = Vec::new();
    for path in &paths {
        let pixels = read(path)?.pixels;
        writer.write_image_data(&changes(&shown, &pixels))?;
        shown = pixels;
    }
    Ok(writer.finish()?)
}

fn read(path: &Path) -> Result<Frame> {
    let mut reader = Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
    let mut bytes = vec![
        0;
        reader
            .output_buffer_size()
            .context("a frame is too large")?
    ];
    let info = reader.next_frame(&mut bytes)?;
    let pixels = bytes.chunks(info.color_type.samples());
    Ok(Frame {
        width: info.width,
        height: info.height,
        pixels: pixels
            .map(|pixel| [0, 1, 2].map(|channel| pixel[channel] & KEPT_BITS))
            .collect(),
    })
}

/// A pixel that stays as it was is left clear, which packs to almost nothing.
fn changes(before: &[[u8; 3]], after: &[[u8; 3]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (index, pixel @ [red, green, blue]) in after.iter().enumerate() {
        bytes.extend(match before.get(index) == Some(pixel) {
            true => [0; 4],
            false => [*red, *green, *blue, u8::MAX],
        });
    }
    bytes
}
