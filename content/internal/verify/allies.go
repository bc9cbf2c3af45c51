package verify

import (
	"lodefall/game/def"
)

// side checks that an ally has nothing that only an enemy can, and the other way round.
func (k *checker) side(at key, e *def.Enemy) {
	if !e.Ally {
		if e.Threat == "" {
			k.fail(at, `"threat" is missing: one word for a path's hint, such as swarm or snipers`)
		}
		return
	}
	for name, set := range map[string]bool{
		"boss": e.Boss, "size": e.Size > 1, "flies": e.Flies, "tramples": e.Tramples, "hunts": e.Hunts != def.HuntDiver, "threat": e.Threat != "",
	} {
		k.only(set, at, name, "an enemy, and this is an ally")
	}
	if e.Order == def.OrderWeighted {
		k.fail(at.in("order"), "an ally's move is in the forecast, so it cannot be left to chance")
	}
	for i, m := range e.Moves {
		at := at.in("moves").item(i)
		if m.Kind == def.Aimed {
			k.fail(at.in("kind"), `an ally cannot aim; give it a cast with damage to "nearest_enemy" within its range`)
		}
		k.only(m.Hunts != nil, at, "hunts", "an enemy, and this is an ally")
		k.only(m.Leaves != nil, at, "leaves", "an enemy, and this is an ally")
	}
}

// noAllies checks that an entry names no ally among the enemies that it brings.
func (k *checker) noAllies(at key, enemies ...*def.Enemy) {
	for _, e := range enemies {
		if e != nil && e.Ally {
			k.fail(at, `%q is an ally, which only "summon" brings`, e.ID)
		}
	}
}

func (k *checker) allies() {
	each("biome", k.Biomes, func(at key, b *def.Biome) { k.noAllies(at, b.Sleeper, b.Guardian, b.Rival) })
	each("encounter", k.Encounters, func(at key, e *def.Encounter) {
		for i, wave := range e.Waves {
			k.noAllies(at.in("waves").item(i), wave.Enemies...)
		}
	})
}
