//! Translates every shader, as Bevy composes it, for Metal and DirectX, so that a fault there shows on any system.

use std::collections::BTreeSet;

use bevy::{
    ecs::system::RunSystemOnce,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{DownlevelFlags, PipelineCache, PipelineDescriptor, WgpuFeatures},
    },
    shader::{ShaderCache, ShaderCacheSource, ShaderDefVal},
};
use naga::{
    back::{hlsl, msl},
    valid::{Capabilities, ValidationFlags, Validator},
};

use super::add_game;
use crate::{
    app::{
        art::modelled,
        engine::without_window,
        export::draw_to_memory,
        scene::{HighGraphics, Look, MeshSpawner},
    },
    game::Game,
    store::Home,
};

/// Each stage of each pipeline that the game asks for, at both settings of the graphics.
fn stages_in_use(app: &mut App) -> Vec<(AssetId<Shader>, Vec<ShaderDefVal>)> {
    let spawn_every_look = |mut spawner: MeshSpawner| {
        let block = modelled(|model| {
            model.block([0.0; 3], [0.5; 3]);
        });
        spawner.spawn(&Look::ALL, block, ());
    };
    for is_high in [false, true] {
        app.insert_resource(HighGraphics(is_high));
        app.update();
        app.world_mut().run_system_once(spawn_every_look).unwrap();
        // The backdrop is drawn on another thread.
        while {
            app.update();
            app.world_mut().resource_mut::<crate::app::engine::Activity>().count_down()
        } {}
    }
    let mut stages = Vec::new();
    for pipeline in app.sub_app(RenderApp).world().resource::<PipelineCache>().pipelines() {
        if let PipelineDescriptor::RenderPipelineDescriptor(pipeline) = &pipeline.descriptor {
            stages.push((pipeline.vertex.shader.id(), pipeline.vertex.shader_defs.clone()));
            stages.extend(pipeline.fragment.iter().map(|stage| (stage.shader.id(), stage.shader_defs.clone())));
        }
    }
    stages.dedup();
    stages
}

fn translate(module: &naga::Module) -> Result<()> {
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(module)?;
    let metal = msl::Options { lang_version: (2, 4), ..default() };
    let (_, translated) = msl::write_string(module, &info, &metal, &default())?;
    for entry_point in translated.entry_point_names {
        entry_point?;
    }
    let direct_x = hlsl::Options { shader_model: hlsl::ShaderModel::V5_1, ..default() };
    let translated = hlsl::Writer::new(&mut String::new(), &direct_x, &default()).write(module, &info, None)?;
    for entry_point in translated.entry_point_names {
        entry_point?;
    }
    Ok(())
}

#[test]
fn every_shader_translates_to_metal_and_hlsl() {
    let folder = tempfile::tempdir().unwrap();
    let Ok(mut app) = without_window() else { panic!("no graphics adapter: run scripts/test") };
    add_game(&mut app, Game::new(Home::at(folder.path().into())));
    assert!(draw_to_memory(&mut app, [80, 60], 0.125).is_ok());
    let stages = stages_in_use(&mut app);

    let mut composer =
        ShaderCache::new((), WgpuFeatures::empty(), DownlevelFlags::all(), |(), source, _| match source {
            ShaderCacheSource::Naga(module) => Ok(module),
            _ => panic!("the shader was not composed"),
        });
    let shaders = app.world().resource::<Assets<Shader>>();
    for (id, shader) in shaders.iter() {
        let mut shader = shader.clone();
        shader.shader_defs.push(ShaderDefVal::UInt("AVAILABLE_STORAGE_BUFFER_BINDINGS".into(), 8));
        composer.set_shader(id, shader);
    }
    let mut translated = BTreeSet::new();
    for (id, definitions) in stages {
        let name = &shaders.get(id).unwrap().path;
        let module = composer.get(0, id, &definitions).unwrap();
        if let Err(error) = translate(&module) {
            panic!("{name} with {definitions:?}: {error}");
        }
        translated.insert(name.clone());
    }
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/shaders")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        // That one is imported by the others.
        assert!(
            name == "frame.wgsl" || translated.iter().any(|path| path.ends_with(&name)),
            "{name} is not among {translated:?}"
        );
    }
}
