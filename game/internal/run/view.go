package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/state"
	"lodefall/game/internal/viewof"
	"lodefall/game/lists"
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
		if v.Path = (&view.Paths{Paths: r.paths, CanAssemble: r.canAssemble()}); r.Stop == state.AtConfirm {
			v.Path.Chosen = new(r.Chosen)
		}
	case view.ScreenReward:
		v.Reward = r.showReward()
	case view.ScreenRelic:
		v.Relic = &view.RelicOffer{Relics: lists.Map(r.Offer.Relics, r.showRelic), From: r.Asks[0].From, Redraws: r.redrawsLeft()}
	case view.ScreenBuild:
		v.Build = &view.BuildOffer{Builds: lists.Map(r.Offer.Builds, r.showBuild)}
	case view.ScreenShop:
		v.Shop = r.showShop()
	case view.ScreenEvent:
		v.Event = r.showEvent()
	case view.ScreenPick:
		if v.Pick = (&view.Pick{Remove: r.Asks[0].Kind == state.AskRemove}); !v.Pick.Remove {
			v.Pick.Upgrades = r.texts().upgrades
		}
	case view.ScreenBoon:
		v.Boon = &view.Descent{Boons: lists.Map(r.Choice, r.showBoon), Before: r.bonusAt(r.depth() - 1), Haul: r.Attempt.Worth(100), Line: r.line()}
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
		Floor: r.Floor, Track: r.showTrack(), Turns: r.Turns(), Ghost: r.ghost(),
		Health: r.Health, MaxHealth: r.maxHealth(), Salves: r.Salves, SalveCap: r.salveCap(), SalveHeal: r.salveHeal(), Gold: r.gold(),
		First: r.plan.Gentle, Diving: r.diving(), AtRisk: r.atRisk(), Depth: r.depth(), Bonus: r.bonusAt(r.depth()),
		PocketSlots: r.pocket(), Finds: t.finds, Deck: t.deck, Designs: t.designs, Inventory: t.inventory,
		Repository: t.repository, Worn: t.worn, Relics: t.relics, Boons: t.boons, Buffs: t.buffs, Skills: t.skills,
	}
	if r.plan.Practice() || r.battle == nil && r.Stop != state.AtExit {
		return v
	}
	if v.Portal = new(r.onward()); r.diving() || v.Portal.Clears {
		v.Lift = new(r.banking(r.liftBonus()))
	}
	return v
}

func (r *Run) showTrack() []view.Floor {
	floors := r.track
	if r.plan.Practice() {
		floors = []*def.Floor{{Type: def.FloorCombat}}
	}
	track := make([]view.Floor, len(floors))
	for i, floor := range floors {
		track[i] = view.Floor{Type: floor.Type, State: r.stateOf(i + 1), Skipped: i+1 < r.plan.Floor}
		if step := i + 1 - r.plan.Floor; hasIndex(r.Trail, step) {
			track[i].Name, track[i].Path, track[i].Mark = r.Trail[step].Entry().Name, r.Trail[step].Path, r.Trail[step].Mark
		}
	}
	switch {
	case r.Over():
	case r.here == variant{}:
		track[r.Floor-1].Ahead = lists.Filter(lists.Map(r.paths, func(p view.Path) def.PathMark { return p.Mark }), isMarked)
	case r.Floor < len(track) && r.knowsRelics():
		track[r.Floor].Ahead = lists.Filter(r.ahead, isMarked)
	}
	return track
}

func (r *Run) stateOf(floor int) view.FloorState {
	switch {
	case floor < r.Floor:
		return view.FloorCompleted
	case floor > r.Floor:
		return view.FloorLocked
	case r.here == variant{}:
		return view.FloorRevealed
	case r.Over() && r.Attempt.Exit.Ending == def.Died:
		return view.FloorFailed
	case r.Over() && r.Won:
		return view.FloorCompleted
	default:
		return view.FloorCurrent
	}
}

// ghost returns the turns ahead of the best run: as of the last floor left,
// until this floor has taken longer than the best run's whole stay there.
func (r *Run) ghost() *int {
	ghost, left := r.plan.Ghost, len(r.Splits)
	if len(ghost) == 0 || r.plan.Floor > 1 || r.plan.Practice() || left > len(ghost) {
		return nil
	}
	ahead := 0
	if left > 0 {
		ahead = ghost[left-1] - r.Splits[left-1]
	}
	if left < len(ghost) {
		ahead = min(ahead, ghost[left]-r.Turns())
	}
	return &ahead
}

func (r *Run) showReward() *view.Reward {
	v := &view.Reward{Cards: viewof.Cards(r.Offer.Cards), Gold: r.Offer.Gold, Redraws: r.redrawsLeft()}
	v.Parts = lists.Map(r.Offer.Parts, func(p def.Piece) view.Part { return r.showItem(found(p)) })
	for _, question := range r.Asks[1:] {
		v.Left += oneIf(question.Kind == state.AskCard)
	}
	return v
}

func (r *Run) showShop() *view.Shop {
	v := &view.Shop{
		Name: r.here.Shop.Name, Text: r.here.Shop.Text, Upgrades: r.texts().upgrades, Bank: r.Attempt.Bank.Int(),
		Upgrade: r.servicePrice(command.UpgradeCard), Remove: r.servicePrice(command.RemoveCard),
	}
	for i, w := range r.Stock {
		_, name := describeWare(w)
		shown := view.Ware{Name: name, Price: r.price(w), Sold: w.Sold, Refusal: r.checkBuy(i).Why()}
		switch {
		case w.Part.Part != nil:
			shown.Part = new(r.showPart(w.Part))
		case w.Card != nil:
			shown.Card = new(r.showCard(w.Card))
		case w.Relic != nil:
			shown.Relic = new(r.showRelic(w.Relic))
		case w.Skill != nil:
			shown.Skill = new(viewof.Skill(w.Skill, r.skills()))
		}
		v.Stock = append(v.Stock, shown)
	}
	return v
}

func (r *Run) showEvent() *view.Event {
	if r.choosing() {
		return r.showChoice()
	}
	e := r.here.Event
	return &view.Event{Name: e.Name, Scene: e.Scene, Art: e.Art, Options: r.showOptions(), Outcome: r.Outcome}
}

func (r *Run) showOptions() (all []view.Option) {
	for i, o := range r.options() {
		shown := view.Option{Label: o.Label, Text: effect.RunText(o.Effects)}
		if r.Stop != state.AtOutcome {
			shown.Refusal = r.checkOption(command.Command{Do: command.Choose, Index: i}).Why()
		}
		all = append(all, shown)
	}
	return all
}

func (r *Run) showAssembly() *view.Assembly {
	v := &view.Assembly{Next: r.paths}
	if t := &r.content.Tuning.Assembly; t.Timed.Value {
		v.Seconds = t.TimeLimit.Value
	}
	return v
}

// Route is [battle.Battle.Route], and nil where there is no board.
func (r *Run) Route(goal def.Pos) []def.Pos {
	if r.battle == nil {
		return nil
	}
	return r.battle.Route(goal)
}

// Glance fills in the numbers that bots judge by. Off the board it holds only the diver, and how the last floor was left.
func (r *Run) Glance(g *view.Glance) {
	if r.battle != nil {
		r.battle.Glance(g)
		return
	}
	descended := r.here == variant{} && r.depth() > 0
	*g = view.Glance{
		Won: r.Won || descended, Calm: true, Descended: descended, Salves: r.Salves, Haul: r.haul(),
		Units: append(g.Units[:0], view.Mark{ID: event.Diver, Role: view.RoleDiver, Size: 1, Health: r.Health, MaxHealth: r.maxHealth()}),
	}
	if r.Over() {
		g.Died, g.Lifted, g.Descended = r.Attempt.Exit.Ending == def.Died, r.Attempt.Exit.Ending == def.Extracted, r.Attempt.Exit.Ending == def.Cleared
	}
}
