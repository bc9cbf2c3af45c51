package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/show"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// View returns what the player may know. Views share their lists, so those are not to be changed.
func (r *Run) View() view.View {
	v := view.View{Screen: r.Screen(), Run: r.showRun()}
	if r.battle != nil {
		v.Battle = r.battle.View()
		v.Battle.CanUndo = !r.Check(command.Command{Do: command.Undo}).Refused()
	}
	if r.plan.Mode == view.ModeTutorial {
		v.Lesson = r.showLesson()
	}
	switch v.Screen {
	case view.ScreenPath:
		if v.Path = (&view.Paths{Paths: r.paths}); r.stop == snapshot.AtConfirm {
			v.Path.Chosen = new(r.chosen)
		}
	case view.ScreenReward:
		v.Reward = r.showReward()
	case view.ScreenShop:
		v.Shop = r.showShop()
	case view.ScreenEvent:
		v.Event = r.showEvent()
	case view.ScreenPick:
		if v.Pick = (&view.Pick{Remove: r.asks[0].kind == snapshot.AskRemove}); !v.Pick.Remove {
			v.Pick.Upgrades = r.texts().upgrades
		}
	case view.ScreenBoon:
		v.Boon = &view.Descent{Boons: mapped(r.choice, r.showBoon), Before: r.bonusAt(r.depth() - 1), Haul: r.attempt.Worth(100)}
	case view.ScreenAssembly:
		v.Assembly = r.showAssembly()
	case view.ScreenResult:
		v.Result = new(r.Result())
	default:
	}
	return v
}

func (r *Run) showRun() *view.Run {
	t, biome := r.texts(), r.plan.Level.Biome
	v := &view.Run{
		Number: r.plan.Number, Mode: r.plan.Mode, Level: r.title(), Biome: biome.Name, Palette: biome.Palette,
		Floor: r.floor, Track: r.showTrack(), Turns: r.Turns(), Ghost: r.ghost(),
		Health: r.health, MaxHealth: r.maxHealth(), Salves: r.salves, SalveCap: r.salveCap(), Gold: r.gold(),
		Diving: r.diving(), AtRisk: r.atRisk(), Depth: r.depth(), Bonus: r.bonusAt(r.depth()),
		PocketSlots: r.pocket(), Finds: t.finds, Deck: t.deck, Designs: t.designs, Inventory: t.inventory,
		Repository: t.repository, Worn: t.worn, Boons: t.boons, Buffs: t.buffs, Skills: t.skills,
	}
	if r.plan.practice() || r.battle == nil && r.stop != snapshot.AtExit {
		return v
	}
	if v.Portal = new(r.onward()); r.diving() || v.Portal.Clears {
		v.Lift = new(r.banking(r.liftBonus()))
	}
	return v
}

func (r *Run) showTrack() []view.Floor {
	floors := r.floors()
	if r.plan.practice() {
		floors = []*def.Floor{{Type: def.FloorCombat}}
	}
	track := make([]view.Floor, len(floors))
	for i, floor := range floors {
		track[i] = view.Floor{Type: floor.Type, State: r.stateOf(i + 1), Skipped: i+1 < r.plan.Floor}
		if step := i + 1 - r.plan.Floor; within(r.trail, step) {
			track[i].Name, track[i].Path = r.trail[step].entry().Name, r.trail[step].path
		}
	}
	return track
}

func (r *Run) stateOf(floor int) view.FloorState {
	switch {
	case floor < r.floor:
		return view.FloorCompleted
	case floor > r.floor:
		return view.FloorLocked
	case r.here == variant{}:
		return view.FloorRevealed
	case r.Over() && r.end.Ending == def.Died:
		return view.FloorFailed
	case r.Over() && r.won:
		return view.FloorCompleted
	default:
		return view.FloorCurrent
	}
}

// ghost returns the turns ahead of the best run: as of the last floor left,
// until this floor has taken longer than the best run's whole stay there.
func (r *Run) ghost() *int {
	ghost, left := r.plan.Ghost, len(r.splits)
	if len(ghost) == 0 || r.plan.Floor > 1 || r.plan.practice() || left > len(ghost) {
		return nil
	}
	ahead := 0
	if left > 0 {
		ahead = ghost[left-1] - r.splits[left-1]
	}
	if left < len(ghost) {
		ahead = min(ahead, ghost[left]-r.Turns())
	}
	return &ahead
}

func (r *Run) showReward() *view.Reward {
	v := &view.Reward{Cards: show.Cards(r.offer.cards), Gold: r.offer.gold}
	v.Parts = mapped(r.offer.parts, func(p def.Piece) view.Part { return r.showItem(found(p)) })
	for _, question := range r.asks[1:] {
		v.Left += oneIf(question.kind == snapshot.AskCard)
	}
	return v
}

func (r *Run) showShop() *view.Shop {
	v := &view.Shop{
		Name: r.here.shop.Name, Text: r.here.shop.Text, Upgrades: r.texts().upgrades, Bank: r.attempt.Bank(),
		Upgrade: r.servicePrice(command.UpgradeCard), Remove: r.servicePrice(command.RemoveCard),
	}
	for i, w := range r.stock {
		shown := view.Ware{Name: w.name(), Price: r.price(w), Sold: w.sold, Refusal: why(r.checkBuy(i))}
		switch {
		case w.part.Part != nil:
			shown.Part = new(r.showPart(w.part))
		case w.card != nil:
			shown.Card = new(r.showCard(w.card))
		case w.skill != nil:
			shown.Skill = new(show.Skill(w.skill, r.skillLevel(w.skill)))
		}
		v.Stock = append(v.Stock, shown)
	}
	return v
}

func (r *Run) showEvent() *view.Event {
	e := r.here.event
	v := &view.Event{Name: e.Name, Scene: e.Scene, Art: e.Art, Outcome: r.outcome}
	for i := range e.Options {
		o := &e.Options[i]
		shown := view.Option{Label: o.Label, Text: o.Effects.Describe(def.RunVoice), Def: o}
		if r.stop == snapshot.AtEvent {
			shown.Refusal = why(r.checkOption(command.Command{Do: command.Choose, Index: i}))
		}
		v.Options = append(v.Options, shown)
	}
	return v
}

func (r *Run) showAssembly() *view.Assembly {
	v := &view.Assembly{Next: r.paths}
	if t := &r.content.Tuning.Assembly; t.Timed.Value {
		v.Seconds = t.TimeLimit.Value
	}
	return v
}

func why(refusal command.Refusal) string {
	if !refusal.Refused() {
		return ""
	}
	return refusal.Error()
}

// Glance fills in the numbers that bots judge by. Off the board it holds only the diver, and how the last floor was left.
func (r *Run) Glance(g *view.Glance) {
	if r.battle != nil {
		r.battle.Glance(g)
		return
	}
	descended := r.here == variant{} && r.depth() > 0
	*g = view.Glance{
		Won: r.won || descended, Calm: true, Descended: descended, Salves: r.salves, Haul: r.haul(),
		Units: append(g.Units[:0], view.Mark{ID: event.Diver, Role: view.RoleDiver, Health: r.health, MaxHealth: r.maxHealth()}),
	}
	if r.Over() {
		g.Died, g.Lifted, g.Descended = r.end.Ending == def.Died, r.end.Ending == def.Extracted, r.end.Ending == def.Cleared
	}
}
