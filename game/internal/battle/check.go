package battle

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var allowed command.Refusal

func refuse(reason command.Reason) command.Refusal { return command.Refusal{Reason: reason} }

func (b *Battle) afford(p def.Payment, price int) command.Refusal {
	return rules.Afford(b.f.Purse(p), price)
}

// Check says why [Battle.Apply] would refuse a command. [Battle.Legal] is made of the same checks.
func (b *Battle) Check(c command.Command) command.Refusal {
	switch {
	case b.f.Outcome != state.OnFloor:
		return command.Refusal{Reason: command.Ended, What: "The floor"}
	case b.f.Fork.Ended:
		return refuse(command.Hidden)
	case b.f.Hold != view.HoldNone:
		return b.checkHeld(c)
	case b.f.Fork.Drawn && c.Do != command.EndTurn:
		return refuse(command.Hidden)
	case b.outOfActions() && c.Do != command.EndTurn && c.Do != command.Lift:
		return command.Refusal{Reason: command.Full, What: "actions this turn"}
	}
	switch c.Do {
	case command.Step:
		return b.checkStep(c.Dir)
	case command.Dash:
		_, refusal := b.dashTo(c.Dir, c.Index)
		return refusal
	case command.Play:
		return b.checkPlay(c.Index, c.At)
	case command.Build:
		return b.checkBuild(c.Index, c.At)
	case command.Upgrade, command.Scrap:
		return b.checkTower(c.Do, c.At)
	default:
		return b.checkSimple(c.Do)
	}
}

// outOfActions reports whether the turn has had all its actions. The limit ends any loop of cards, steps or towers that pay for each other.
func (b *Battle) outOfActions() bool {
	return !b.f.Calm && b.f.Actions >= b.f.Tuning.Battle.Actions.Value
}

// checkSimple checks a command that has no direction, tile or index.
func (b *Battle) checkSimple(do command.Do) command.Refusal {
	switch do {
	case command.Drink:
		if b.f.Salves == 0 {
			return command.Refusal{Reason: command.NeedsMore, What: "salve", Need: 1}
		}
		if diver := b.f.Diver(); diver.Health >= diver.MaxHealth {
			return refuse(command.FullHealth)
		}
		return allowed
	case command.EndTurn:
		return allowed
	case command.Gather, command.ToPortal, command.ToLift:
		if !b.f.Calm {
			return refuse(command.EnemiesAwake)
		}
		_, refusal := b.nextAutoStep(do)
		return refusal
	case command.Lift, command.Descend:
		return b.checkExit(do == command.Descend)
	default:
		return refuse(command.NotNow)
	}
}

func (b *Battle) checkHeld(c command.Command) command.Refusal {
	choice := b.f.Hold == view.HoldChoice
	switch {
	case !choice && c.Do == command.Release:
		return allowed
	case !choice || c.Do != command.Choose:
		return refuse(command.NotNow)
	default:
		return effect.Asked(&b.f).Check(c.Index)
	}
}

func (b *Battle) checkStep(d def.Dir) command.Refusal {
	f := &b.f
	to := f.Diver().At.Step(d)
	switch other := f.UnitAt(to); {
	case d > def.Left:
		return command.Refusal{Reason: command.NoSuch, What: "direction"}
	case !f.Ground.Has(to) || other != nil && !b.tradesPlaces(other):
		return refuse(command.Blocked)
	case !b.f.Calm && !rules.CanPay(f.Purse(def.PaySteps), 1):
		return refuse(command.NoSteps)
	default:
		return allowed
	}
}

func (b *Battle) dashRange() int {
	return max(b.f.Tuning.Battle.DashRange.Value+b.f.DiverStat(def.StatDashRange), 1)
}

// checkDash checks all of a dash but where it goes.
func (b *Battle) checkDash() command.Refusal {
	if b.f.Calm {
		return refuse(command.NothingAwake)
	}
	return b.afford(def.PayDash, b.dashPrice())
}

func (b *Battle) dashPrice() int {
	return max(b.f.Tuning.Battle.DashCooldown.Value+b.f.DiverStat(def.StatDashCooldown), 1)
}

// dashTo returns where a dash lands: on the farthest free tile, or so many
// short of it. It passes over units and hazards, but not over what is solid.
func (b *Battle) dashTo(d def.Dir, short int) (def.Pos, command.Refusal) {
	f := &b.f
	from := f.Diver().At
	if refusal := b.checkDash(); refusal.Refused() {
		return from, refusal
	}
	if d > def.Left || short < 0 {
		return from, command.Refusal{Reason: command.NoSuch, What: "direction"}
	}
	shorts, full := b.landings(d, f.Free())
	if short >= def.MaxWidth || shorts&(1<<short) == 0 {
		return from, refuse(command.Blocked)
	}
	for range full - short {
		from = from.Step(d)
	}
	return from, allowed
}

// landings returns how far the longest dash in a direction goes, and a bit for each number of tiles that it can stop short.
func (b *Battle) landings(d def.Dir, free grid.Set) (shorts uint, full int) {
	at := b.f.Diver().At
	for tiles := range b.dashRange() {
		if at = at.Step(d); !b.f.Ground.Has(at) {
			break
		}
		if free.Has(at) {
			shorts, full = shorts<<(tiles+1-full)|1, tiles+1
		}
	}
	return shorts, full
}

// checkCard checks all of a play but its target.
func (b *Battle) checkCard(i int) command.Refusal {
	switch {
	case b.f.Calm:
		return refuse(command.NothingAwake)
	case i < 0 || i >= len(b.f.Hand):
		return command.Refusal{Reason: command.NoSuch, What: "card in your hand"}
	case b.f.Hand[i].Unplayable:
		return command.Refusal{Reason: command.Unplayable, What: b.f.Hand[i].Name}
	default:
		return effect.Afford(&b.f, b.f.Hand[i])
	}
}

func (b *Battle) checkPlay(i int, at def.Pos) command.Refusal {
	if refusal := b.checkCard(i); refusal.Refused() {
		return refusal
	}
	if card := b.f.Hand[i]; card.Target != def.TargetNone && !b.targets(card).Has(at) {
		return command.Refusal{Reason: command.BadTarget, What: effect.AimText(card)}
	}
	return allowed
}

// targets returns the tiles at which a card can be aimed.
func (b *Battle) targets(card *def.Card) grid.Set {
	f := &b.f
	var tiles grid.Set
	switch card.Target {
	case def.TargetEnemy:
		_, tiles = f.Sides()
	case def.TargetTower:
		tiles = f.Tiles((*state.Unit).IsTower)
	case def.TargetAlly:
		tiles = f.Tiles((*state.Unit).IsAlly)
	case def.TargetUnit:
		towers, enemies := f.Sides()
		tiles = towers.Or(enemies)
	case def.TargetTile:
		if tiles = f.Free(); effect.Has(card.Effects, def.NeedsSite) {
			tiles = f.Sites()
		}
	case def.TargetWall:
		tiles = f.Board.Less(f.Ground)
	case def.TargetAnywhere:
		tiles = f.Board
	case def.TargetNone:
	}
	from := f.Diver().At
	if card.Straight {
		line := grid.Reach(def.ShapeCross, from, def.MaxWidth, f.Clear)
		// The wall that cuts a line is itself in it.
		ends := line.With(from).Grow().Less(f.Clear).And(grid.Reach(def.ShapeCross, from, def.MaxWidth, f.Board))
		tiles = tiles.And(line.Or(ends))
	}
	if card.Range > 0 {
		tiles = tiles.And(grid.Tile(from).Within(card.Range))
	}
	return tiles
}

func (b *Battle) buildRange() int {
	return max(b.f.Tuning.Tower.BuildRange.Value+b.f.DiverStat(def.StatBuildRange), 1)
}

func (b *Battle) checkRange(at def.Pos) command.Refusal {
	if steps := b.f.Diver().At.Distance(at); steps > b.buildRange() {
		return command.Refusal{Reason: command.OutOfRange, Need: b.buildRange(), Have: steps}
	}
	return allowed
}

// checkDesign checks all of a build but its tile.
func (b *Battle) checkDesign(design int) command.Refusal {
	if design < 0 || design >= len(b.f.Designs) {
		return command.Refusal{Reason: command.NoSuch, What: "design"}
	}
	if b.f.TowersFull() {
		return command.Refusal{Reason: command.Full, What: "towers"}
	}
	return b.afford(def.PayTowers, b.f.BuildCost(design))
}

func (b *Battle) checkBuild(design int, at def.Pos) command.Refusal {
	f := &b.f
	if refusal := b.checkDesign(design); refusal.Refused() {
		return refusal
	}
	switch {
	case f.Reserved.Has(at):
		return command.Refusal{Reason: command.NoBuilding, What: "a gate or an exit"}
	case !f.Sites().Has(at):
		return refuse(command.Blocked)
	default:
		return b.checkRange(at)
	}
}

func (b *Battle) checkTower(do command.Do, at def.Pos) command.Refusal {
	f := &b.f
	t := f.UnitAt(at)
	if t == nil || !t.IsTower() {
		return command.Refusal{Reason: command.BadTarget, What: "one of your towers"}
	}
	if refusal := b.checkRange(at); refusal.Refused() || do == command.Scrap {
		return refusal
	}
	if f.UpgradeCost(t) == 0 {
		return command.Refusal{Reason: command.AtTopLevel, What: f.Name(t)}
	}
	return b.afford(def.PayTowers, f.UpgradeCost(t))
}
