//! The parameters that mail, chat and social sites add to the links that they pass on.

const SEPARATORS: [char; 2] = ['?', '&'];
const PREFIXES: [&str; 6] = ["utm_", "mtm_", "pk_", "mc_", "_hs", "gad_"];
/// As in `fbclid`, `gclid` and `msclkid`.
const SUFFIXES: [&str; 3] = ["clid", "clkid", "braid"];
const NAMES: [&str; 12] = [
    "_ga",
    "_gl",
    "igsh",
    "igshid",
    "li_fat_id",
    "mibextid",
    "mkt_tok",
    "ref",
    "ref_src",
    "si",
    "srsltid",
    "trk",
];

/// The address without them. Sites add them after either `?` or `&`, whatever is there already.
pub(crate) fn strip(address: &str) -> String {
    let mut parts = address.split(SEPARATORS);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    let mut has_query = false;
    for (separator, parameter) in address.matches(SEPARATORS).zip(parts) {
        if !is_tracking(parameter) {
            kept.push_str(if has_query { separator } else { "?" });
            kept.push_str(parameter);
            has_query = true;
        }
    }
    kept
}

fn is_tracking(parameter: &str) -> bool {
    let Some((key, _)) = parameter.split_once('=') else {
        return false;
    };
    let key = key.to_lowercase();
    NAMES.contains(&key.as_str())
        || PREFIXES.iter().any(|prefix| key.starts_with(prefix))
        || SUFFIXES.iter().any(|suffix| key.ends_with(suffix))
}
