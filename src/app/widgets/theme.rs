//! One theme for every panel: its fonts, colours and spacing.

use bevy_egui::egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Margin, Shadow, Stroke,
    TextStyle, Theme, epaint::text::VariationCoords, style::ScrollStyle, vec2,
};

use crate::app::art::palette::*;

pub(crate) const RADIUS: u8 = 12;
pub(crate) const GAP: f32 = 12.0;
static INTER: &[u8] = include_bytes!("../../../assets/fonts/InterVariable.ttf");
/// Only the letters that the game itself uses. `scripts/chinese-font` makes them.
static CHINESE: &[u8] = include_bytes!("../../../assets/fonts/NotoSansSC-Regular-Subset.otf");
static CHINESE_BOLD: &[u8] = include_bytes!("../../../assets/fonts/NotoSansSC-Bold-Subset.otf");
const BOLD: &str = "bold";
const ICONS: &str = "icons";

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// The text font has glyphs of its own at the icons' code points, so icons have a family to themselves.
pub(crate) fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

pub(crate) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let inter = |weight: f32| {
        let coords = VariationCoords::new([(b"wght", weight)]);
        FontData::from_static(INTER).tweak(FontTweak { coords, ..Default::default() })
    };
    for (name, data) in [
        ("text", inter(440.0)),
        (BOLD, inter(660.0)),
        (ICONS, egui_phosphor::Variant::Regular.font_data()),
        ("chinese", FontData::from_static(CHINESE)),
        ("chinese bold", FontData::from_static(CHINESE_BOLD)),
    ] {
        fonts.font_data.insert(name.into(), data.into());
    }
    for (family, own) in [
        (FontFamily::Proportional, ["text", "chinese"]),
        (bold(1.0).family, [BOLD, "chinese bold"]),
        (icons(1.0).family, [ICONS, "chinese"]),
    ] {
        fonts.families.insert(family, own.into_iter().map(String::from).chain(fallbacks.clone()).collect());
    }
    fonts.families.entry(FontFamily::Monospace).or_default().push("chinese".into());
    fonts
}

pub(crate) fn apply(context: &Context) {
    context.set_fonts(fonts());
    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, regular(11.5)),
            (TextStyle::Body, regular(13.5)),
            (TextStyle::Button, regular(13.5)),
            (TextStyle::Heading, bold(18.0)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        style.animation_time = 0.0;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 6.0);
        spacing.button_padding = vec2(9.0, 5.0);
        spacing.interact_size.y = 24.0;
        spacing.window_margin = Margin::same(16);
        spacing.scroll = ScrollStyle { dormant_handle_opacity: 0.6, foreground_color: true, ..ScrollStyle::thin() };

        let visuals = &mut style.visuals;
        visuals.window_fill = CARD;
        visuals.panel_fill = CARD;
        visuals.extreme_bg_color = WELL;
        visuals.faint_bg_color = RAISED.gamma_multiply(0.4);
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.window_corner_radius = CornerRadius::same(RADIUS);
        visuals.window_shadow = Shadow::NONE;
        visuals.popup_shadow = Shadow::NONE;
        visuals.weak_text_color = Some(MUTED);
        visuals.error_fg_color = DANGER;
        visuals.selection.bg_fill = tinted(ROUTE, 0.35);
        visuals.selection.stroke = Stroke::new(1.0, TEXT);
        visuals.slider_trailing_fill = true;
        // A blinking cursor would keep the window from ever idling.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, CARD, LINE),
            (&mut widgets.inactive, RAISED, HOVERED.lerp_to_gamma(MUTED, 0.3)),
            (&mut widgets.hovered, HOVERED, MUTED),
            (&mut widgets.active, HOVERED, PLAYER),
            (&mut widgets.open, HOVERED, LINE),
        ] {
            widget.bg_fill = fill;
            widget.weak_bg_fill = fill;
            widget.bg_stroke = Stroke::new(1.0, outline);
            widget.fg_stroke = Stroke::new(1.4, TEXT);
            widget.corner_radius = CornerRadius::same(4);
            widget.expansion = 0.0;
        }
    });
}

/// A card's colour with some of `accent` in it.
pub(crate) fn tinted(accent: Color32, amount: f32) -> Color32 {
    CARD.lerp_to_gamma(accent, amount)
}

#[cfg(test)]
mod tests {
    use skrifa::MetadataProvider;

    use super::*;

    #[test]
    fn every_letter_of_every_language_has_a_glyph_with_no_font_of_the_system() {
        let fonts = fonts();
        let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text")).unwrap().flatten();
        let files = folders.flat_map(|folder| std::fs::read_dir(folder.path()).unwrap().flatten());
        let text: String = files.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
        for family in [regular(1.0).family, bold(1.0).family] {
            let maps = Vec::from_iter(
                fonts.families[&family]
                    .iter()
                    .map(|name| skrifa::FontRef::new(&fonts.font_data[name].font).unwrap().charmap()),
            );
            let missing: String = text
                .chars()
                .filter(|&letter| letter != '\n' && maps.iter().all(|map| map.map(letter).is_none()))
                .collect();
            assert_eq!(missing, "", "run scripts/chinese-font");
        }
        assert!(CHINESE.len() + CHINESE_BOLD.len() < 1_000_000);
    }
}
