package battle

import (
	"slices"
	"sync"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/board"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/internal/viewof"
	"lodefall/game/view"
)

// Setup is what holds for the whole of a battle. It is not stored with one: the run gives it again.
type Setup struct {
	Content   *def.Content
	Encounter *def.Encounter
	// Diver gives the resources; nil has the defaults.
	Diver *def.Diver
	// Designs are the complete ones.
	Designs []tower.Parts
	// Held are all the diver's passives, but for the encounter's conditions.
	Held []def.Held
	// EnemyHealth, in percent, and EnemyDamage are what the floor adds.
	EnemyHealth, EnemyDamage int
	// Portal, Reserve and Lifts say which of the map's exits exist.
	Portal, Reserve, Lifts bool
	// A rival's threshold grows with Depth, the floors descended, and with ExtraPay, the percent by which the level pays more.
	Depth, ExtraPay int
	// OreCarried counts the ore drilled on the floors above. Prize says that emptying this lode earns a relic.
	OreCarried int
	Prize      bool
	// ShowDesign, if set, gives the texts that the run has already written.
	ShowDesign func(tower.Parts, *def.Stats) view.Design
}

// Start is what a battle begins with.
type Start struct {
	Seed                            rng.Seed
	Floor                           int
	Health, MaxHealth, Salves, Haul int
	// Gold and Growth are the run's.
	Gold   int
	Growth state.Growth
	// Deck gives way to the encounter's own.
	Deck []*def.Card
	// Each of these is nil for none. A guardian brings the key and the vault.
	Sleeper, Guardian, Rival *def.Enemy
	// Ore holds the worth of each in the lode, in order. With none there is no lode.
	Ore []int
	// Drops are carried by wave enemies, and Chests go by the map's.
	Drops       []loot.Loot
	Chests      [][]loot.Loot
	Vault, Boss []loot.Loot
}

// Placed is a unit that stands on the board from the start: an enemy, or else a tower.
type Placed struct {
	At     def.Pos
	Enemy  *def.Enemy
	Design int
}

// fixed is a battle's figures that never change, shared by all its copies.
type fixed struct {
	encounter *def.Encounter
	diver     *def.Diver
	exits     []exit

	handSize, draw                int
	waveGap, roundTime, rivalHaul int
	lodeRounds                    int
	discardHand, prize            bool

	designViews func() []view.Design
}

// resources remembers those of each diver, which take a search of the content to find.
var resources viewof.Memo[diverKey, []*def.Resource]

type diverKey struct {
	content *def.Content
	diver   *def.Diver
}

func resourcesOf(c *def.Content, d *def.Diver) []*def.Resource {
	return resources.Get(diverKey{c, d}, func() []*def.Resource { return c.ResourcesOf(d) })
}

func prepare(s Setup, layout *def.Layout) *Battle {
	held := slices.Clip(s.Held)
	for _, c := range s.Encounter.Conditions {
		held = append(held, def.Held{Name: c.Name, Passive: &c.Passive, Rank: 1})
	}
	setting := rules.NewSetting(s.Content, layout, resourcesOf(s.Content, s.Diver), held, s.Designs)
	setting.EnemyHealth, setting.EnemyDamage, setting.OreCarried = s.EnemyHealth, s.EnemyDamage, s.OreCarried
	setting.Change = effect.Change
	own, usual, stats := &s.Encounter.Rules, &s.Content.Tuning, &setting.Stats
	setting.StartingCoin = def.Or(own.StartingCoin, usual.Battle.StartingCoin.Value)
	setting.Incomes = [def.PaymentCount]int{
		def.PayCards:  def.Or(own.Energy, usual.Battle.Energy.Value),
		def.PaySteps:  def.Or(own.Steps, usual.Battle.Steps.Value),
		def.PayTowers: def.Or(own.CoinPerRound, usual.Battle.CoinPerRound.Value),
	}
	r := &fixed{
		encounter:   s.Encounter,
		diver:       s.Diver,
		prize:       s.Prize,
		handSize:    def.Or(own.HandSize, usual.Battle.HandSize.Value),
		draw:        def.Or(own.Draw, usual.Battle.Draw.Value),
		discardHand: def.Or(own.DiscardHand, usual.Battle.DiscardHand.Value),
		waveGap:     max(def.Or(own.WaveGap, usual.Battle.WaveGap.Value)+stats[def.StatWaveGap], 1),
		roundTime:   max(def.Or(own.RoundTime, usual.Lift.RoundTime.Value)+stats[def.StatRoundTime], 1),
		rivalHaul:   (usual.Enemy.RivalHaul.Value + s.Depth*usual.Enemy.RivalGrowth.Value) * (100 + s.ExtraPay) / 100,
	}
	r.lodeRounds = def.Or(own.LodeRounds, max(len(s.Encounter.Waves)-1, 0)*r.waveGap+1)
	r.exits = exitsOf(s, layout, r.roundTime)
	for _, e := range r.exits {
		setting.Reserved = setting.Reserved.With(e.at)
	}
	r.designViews = sync.OnceValue(func() []view.Design {
		views := make([]view.Design, len(s.Designs))
		for i, parts := range s.Designs {
			if s.ShowDesign != nil {
				views[i] = s.ShowDesign(parts, stats)
			} else {
				views[i] = viewof.Design(s.Content, parts, stats)
			}
		}
		return views
	})
	return &Battle{fixed: r, f: rules.Field{Setting: setting}}
}

// New starts a battle, with any units that are placed already standing, and plays it up to the first player phase.
func New(setup Setup, start Start, placed []Placed, log *event.Log) (*Battle, error) {
	layout := board.Make(setup.Encounter.Map, &setup.Content.Tuning.Board, start.Seed, start.Floor)
	b := prepare(setup, layout)
	f := &b.f
	if layout != &setup.Encounter.Map.Layout {
		f.Rows = layout.Rows()
	}
	b.placeLode(start.Ore, new(start.Seed.Stream(rng.Lode, start.Floor)).Chance(50))
	f.ReserveUnits()
	f.InitResources()
	f.Log, f.NextID = log, event.Diver
	defer func() { f.Log = nil }()
	f.Units = append(f.Units, state.Unit{
		ID: event.Diver, Role: view.RoleDiver, At: f.Layout.Start, Size: 1, Health: start.Health, MaxHealth: start.MaxHealth,
	})
	if f.Draw = slices.Clone(start.Deck); len(b.encounter.Deck) > 0 {
		f.Draw = slices.Clone(b.encounter.Deck)
	}
	f.Hand, f.Discard = make([]*def.Card, 0, b.handSize), make([]*def.Card, 0, len(f.Draw))
	f.Derive()
	b.hideLoot(start)
	b.placeUnits(start, placed)

	f.Shuffle, b.f.Intents = start.Seed.Stream(rng.Shuffle, start.Floor), start.Seed.Stream(rng.Intents, start.Floor)
	f.FirstShuffle()
	f.Gold, f.Growth = start.Gold, start.Growth
	f.Salves, f.Haul = start.Salves, start.Haul

	f.Raise(def.OnBattleStart, f.Diver(), nil, 0)
	return b, b.resolve()
}

func (b *Battle) placeUnits(start Start, placed []Placed) {
	f := &b.f
	for _, p := range placed {
		switch {
		case p.Enemy != nil:
			f.Spawn(p.Enemy, roleOf(p.Enemy), p.At)
		case f.Sites().Has(p.At):
			f.Build(p.Design, p.At, f.BuildCost(p.Design))
		}
	}
	lurk := func(e *def.Enemy, role view.Role, tiles []def.Pos) {
		for _, at := range tiles {
			if e != nil {
				f.Spawn(e, role, at)
			}
		}
	}
	lurk(start.Sleeper, view.RoleSleeper, f.Layout.Sleepers)
	lurk(start.Guardian, view.RoleGuardian, f.Layout.Guardian)
	lurk(start.Rival, view.RoleRival, f.Layout.Rival)
	b.enterWave()
}

// hideLoot puts the floor's loot where it waits to be found.
func (b *Battle) hideLoot(start Start) {
	layout, count := b.f.Layout, len(start.Drops)+len(start.Vault)+len(start.Boss)
	for _, pieces := range start.Chests {
		count += len(pieces)
	}
	b.f.Items = slices.Grow(b.f.Items, count)
	add := func(pieces []loot.Loot, where state.Where, at def.Pos) {
		for _, l := range pieces {
			b.f.Items = append(b.f.Items, state.Item{Loot: l, Where: where, At: at})
		}
	}
	for i, pieces := range start.Chests[:min(len(start.Chests), len(layout.Chests))] {
		add(pieces, state.InChest, layout.Chests[i])
		b.f.Chests = b.f.Chests.Or(grid.Tile(layout.Chests[i]))
	}
	if b.f.Vault = start.Guardian != nil && len(layout.Guardian) > 0 && len(layout.Vault) > 0; b.f.Vault {
		add(start.Vault, state.InVault, layout.Vault[0])
		add([]loot.Loot{{Kind: view.LootKey}}, state.OnGuardian, def.Pos{})
	}
	add(start.Boss, state.OnBoss, def.Pos{})

	serials := make([]int16, 0, state.MaxUnits)
	for _, wave := range b.encounter.Waves {
		for range wave.Enemies {
			serials = append(serials, int16(len(serials)+1))
		}
	}
	stream := start.Seed.Stream(rng.Carriers, start.Floor)
	rng.Mix(&stream, serials)
	for i, l := range start.Drops {
		if len(serials) > 0 {
			b.f.Items = append(b.f.Items, state.Item{Loot: l, Where: state.OnWave, Serial: serials[i%len(serials)]})
		}
	}
}
