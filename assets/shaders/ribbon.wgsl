// Lines that face the eye: the route, the trail, outlines and threads. Each quad is one straight piece.
#import bevy_pbr::mesh_view_bindings::view
#import undercroft::frame::{frame, Vertex, to_world, to_clip, eye, ahead, pixel_at, line_at, presence, colour_of, has}

// The styles, as in scene/pen.rs.
const ARROW: u32 = 1u;
const DASHED: u32 = 2u;
const RIMMED: u32 = 4u;
const SOON: u32 = 8u;
const THREAD: u32 = 16u;

struct Surface {
    @builtin(position) clip: vec4<f32>,
    // Along and across the piece, in half-widths of its core.
    @location(0) point: vec2<f32>,
    // With smooth edges a thin line is shaded at points outside it, where its opacity would run below zero.
    @location(1) @interpolate(perspective, centroid) colour: vec4<f32>,
    // The piece's length and a pixel's size in the same unit, then whether it has an arrowhead and a rim.
    @location(2) @interpolate(flat) shape: vec4<f32>,
    @location(3) @interpolate(flat) dashed: f32,
    @location(4) @interpolate(flat) head_length: f32,
    @location(5) @interpolate(flat) rim_width: f32,
    // Across and up the screen, in cells. The next moves count as far off, so that the lantern does not hide them.
    @location(6) from_lantern: vec2<f32>,
}

// In first person, what runs beside the lantern would only graze the bottom of the view, so it is drawn further ahead.
fn in_sight(world: vec3<f32>) -> vec3<f32> {
    return world + ahead() * frame.inside * 0.36 * saturate(1.0 - abs(dot(world - frame.lantern.xyz, ahead())) / 0.7);
}

@vertex
fn vertex(in: Vertex) -> Surface {
    // The anchor and the extra are the two ends. Their fourth numbers are the half-width and the opacity.
    let lift = vec3(0.0, in.offset.z, 0.0);
    let start = in_sight(to_world(in.anchor.xyz)) + lift;
    let end = in_sight(to_world(in.extra.xyz)) + lift;
    let floor = mix(in.anchor.y, in.extra.y, in.offset.x);
    // In the slice, what runs on other floors is thinner and fainter, and drawn only if the player will soon be there.
    let away = abs(floor - frame.cut);
    let flat_away = min(abs(in.anchor.y - frame.cut), abs(in.extra.y - frame.cut));
    let elsewhere = saturate(flat_away) * (1.0 - frame.apart);
    let in_slice = mix(1.0, 0.6, elsewhere) * mix(saturate(1.0 - away), saturate(4.5 - away), has(in.detail, SOON));
    // A corner lies further out than 1 by how much of the route must be revealed before its piece is.
    let revealed = step(abs(in.offset.y) - 1.0, frame.reveal);
    // Threads that slant across staggered floors would be a tangle.
    let upright = 1.0 - has(in.detail, THREAD) * saturate(length(frame.storey.xz) * 0.5);
    let opacity = revealed * upright * in.extra.w * mix(in_slice, presence(mix(in.anchor.xyz, in.extra.xyz, in.offset.x)), frame.apart);

    let middle = mix(start, end, 0.5);
    let pixel = pixel_at(middle);
    let line = line_at(middle);
    let arrow = has(in.detail, ARROW);
    let rimmed = has(in.detail, RIMMED);
    let narrow = mix(1.0, 0.5, elsewhere) * mix(1.0, 0.26, frame.inside);
    let half_width = clamp(in.anchor.w * narrow, line * mix(0.55, 1.25, rimmed), line * (mix(3.8, 20.0, frame.inside) * narrow + 0.6));
    let along = normalize(end - start);
    let length = distance(start, end) / half_width;
    let reach = mix(1.0 + pixel / half_width, 4.2, max(arrow, rimmed));
    let point = vec2(mix(-1.0, length + 1.0, in.offset.x), sign(in.offset.y) * reach);
    let across = normalize(cross(along, eye() - middle) + vec3(1e-5, 0.0, 0.0));
    let world = start + (along * point.x + across * point.y) * half_width;

    var out: Surface;
    out.clip = to_clip(world);
    out.point = point;
    out.colour = vec4(colour_of(in.detail), opacity);
    // In first person, what passes right under the eye would only be a smear.
    out.colour.a *= saturate(distance(middle, eye()) * 4.0 - 2.4);
#ifdef BEHIND
    out.colour.a *= max(0.45, max(max(elsewhere, has(in.detail, SOON) * 1.15), abs(in.anchor.y - in.extra.y)) * 0.7) * (1.0 - frame.inside) * rimmed * max(arrow, has(in.detail, SOON));
#endif
    // Where pieces are only a few pixels long, an arrowhead on each would be a blur.
    let every = ceil(mix(26.0, 15.0, has(in.detail, SOON | DASHED)) / length);
    let numbered = dot(in.extra.xyz, vec3(1.0)) + 0.1;
    let to_lantern = distance(in.anchor.xyz, frame.actors[0].xyz);
    let is_headed = u32(numbered) % u32(every) == 0u || (to_lantern < 0.4 && every < 3.0);
    out.shape = vec4(length, pixel / half_width, arrow * f32(is_headed), rimmed);
    out.rim_width = 1.4 * line / half_width;
    out.from_lantern = (view.view_from_world * vec4(world - frame.lantern.xyz, 0.0)).xy;
    out.from_lantern.x += 9.0 * f32(to_lantern < 1.2 && in.anchor.y == in.extra.y ) * has(in.detail, SOON) * arrow;
    // A route is dots between floors.
    out.dashed = max(has(in.detail, DASHED), saturate(abs(in.anchor.y - in.extra.y)) * rimmed);
    // In first person what leads away is seen at a slant, which would squash an arrowhead.
    out.head_length = 1.0 + frame.inside * 3.5 * abs(dot(along, ahead()));
    return out;
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    let length = in.shape.x;
    let pixel = in.shape.y;
    let across = abs(in.point.y);
    let past_end = max(max(-in.point.x, in.point.x - length), 0.0);
    let beads = max(round(length / 4.4), 1.0);
    let to_bead = (fract(in.point.x / length * beads) - 0.5) * length / beads;
    let along = max(past_end, abs(to_bead) * in.dashed);

    let past_middle = (in.point.x - length * 0.5) / in.head_length;
    // Dots keep clear of an arrowhead.
    let line = sqrt(across * across + along * along) - 1.0 + 9.0 * in.dashed * in.shape.z * step(abs(past_middle), 5.5);
    let head = max((across + (past_middle - 4.2) * 0.46) * 0.91, -past_middle - 2.0 - across * 0.35) + 9.0 * (1.0 - in.shape.z);
    let core = saturate(0.5 - min(line, head) / pixel);
    // A dark rim keeps it clear over pale ground. It stops at the ends, where it would cut into the next piece.
    let rim = max(saturate(0.5 + (in.rim_width - line) / pixel) * step(past_end, 0.0), saturate(0.5 + (in.rim_width - head) / pixel)) * in.shape.w * 0.92;
    // What shows through stone would also show through the mask, around the side panel.
    var opacity = in.colour.a * step(in.clip.x, frame.panel);
#ifdef BEHIND
    // Little shows through the lantern.
    opacity *= max(1.0 - frame.lantern.w, smoothstep(0.15, 0.2, dot(in.from_lantern * in.from_lantern, vec2(1.5, 0.55))));
#endif
    // An arrowhead is pale within, or it would be only a lump in the line.
    let colour = mix(in.colour.rgb, vec3(1.0), saturate(0.5 - (head + 0.55) / pixel) * 0.85 * in.shape.w);
    return vec4(colour * max(core, rim * 0.07), max(core, rim)) * opacity;
}
