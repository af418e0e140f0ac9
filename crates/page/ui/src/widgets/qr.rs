use std::fmt::Write;

use leptos::prelude::*;
use qrcode::bits::Bits;
use qrcode::{Color, EcLevel, QrCode, Version};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;
/// A larger code is too fine to scan from a screen.
const LARGEST_VERSION: i16 = 12;

/// `None` for a text that is too long.
pub fn qr_code(text: &str) -> Option<AnyView> {
    let code = (1..=LARGEST_VERSION).find_map(|version| encode(text, version))?;
    let (width, mut path) = (code.width(), String::new());
    for (index, colour) in code.into_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let _ = write!(
                path,
                "M{} {}h1v1h-1z",
                index % width + QUIET_ZONE,
                index / width + QUIET_ZONE
            );
        }
    }
    let side = width + 2 * QUIET_ZONE;
    let picture = view! {
        <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label="QR code of the link">
            <path d=path />
        </svg>
    };
    Some(picture.into_any())
}

/// As plain bytes, which leaves the library's optimiser out of the page.
fn encode(text: &str, version: i16) -> Option<QrCode> {
    let mut bits = Bits::new(Version::Normal(version));
    bits.push_byte_data(text.as_bytes()).ok()?;
    bits.push_terminator(EcLevel::L).ok()?;
    QrCode::with_bits(bits, EcLevel::L).ok()
}
