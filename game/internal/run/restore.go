package run

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/tower"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Restore reads a stored run. It returns nil if the reader has found a fault.
// A Wait or a Gate passes at once, so a run that was stored in play may come back over.
func Restore(c *def.Content, s snapshot.Run, reader *snapshot.Reader) *Run {
	in := reading{reader, c}
	plan := in.plan(s.Plan)
	if in.Err() != nil {
		in.run(&Run{}, &s.RunState) // to name all that is missing
		return nil
	}
	blank := newRun(c, plan)
	r := in.state(blank, &s.RunState)
	if r != nil && s.Undo != nil {
		r.undo = historyOf(r, reading{new(snapshot.Reader), c}.state(blank, &s.Undo.From), s.Undo.Commands)
	}
	return r
}

// historyOf returns a stored history if it still leads to the run, which after a change of content it may not.
func historyOf(r, from *Run, commands []command.Command) history {
	if from == nil || len(commands) > mostUndos {
		return history{}
	}
	if again := from.replay(commands); again != nil && reflect.DeepEqual(again.store(), r.store()) {
		return again.undo
	}
	return history{}
}

// reading is a restore in progress.
type reading struct {
	*snapshot.Reader
	content *def.Content
}

// mostThings bounds each of a run's lists.
const mostThings = 2000

func (in reading) plan(s snapshot.Plan) Plan {
	c := in.content
	p := Plan{
		Mode: s.Mode, Number: in.Count("the run's number", s.Number), Seed: in.text(s.Seed),
		Level: snapshot.Find(in.Reader, "level", c.Levels, s.Level), Kit: snapshot.Find(in.Reader, "kit", c.Kits, s.Kit),
		Floor: s.Floor, Checkpoint: in.Count("the checkpoint", s.Checkpoint), Bank: in.Count("the bank", s.Bank),
		Ghost: in.counts("a best time", s.Ghost), Deck: in.cards(s.Deck), Stage: s.Stage,
	}
	in.Require(s.Mode <= view.ModeTutorial, "the run has no mode")
	for _, w := range s.Loadout {
		p.Loadout = append(p.Loadout, Worn{snapshot.Find(in.Reader, "gear", c.Gear, w.ID), in.Within("a gear's level", w.Level, 1, progress.MostLevel)})
	}
	for _, k := range s.Skills {
		p.Skills = append(p.Skills, Known{snapshot.Find(in.Reader, "skill", c.Skills, k.ID), in.Within("a skill's level", k.Level, 1, progress.MostLevel)})
	}
	for _, pieces := range s.Designs {
		var design tower.Parts
		for _, piece := range mapped(pieces, in.piece) {
			design[piece.Part.Slot] = piece
		}
		p.Designs = append(p.Designs, design)
	}
	if s.Mode == view.ModeSandbox {
		p.Encounter = snapshot.Find(in.Reader, "encounter", c.Encounters, s.Encounter)
	}
	if in.Err() == nil {
		in.Within("the first floor", p.Floor, 1, len(p.Level.Biome.Floors))
		in.Require(p.Floor == 1 || !p.practice(), "a practice has floors")
	}
	return p
}

// state reads what changes in a run into a copy of a blank one. It returns nil after a fault.
func (in reading) state(blank *Run, s *snapshot.RunState) *Run {
	r := blank.Clone()
	if in.run(r, s); in.Err() != nil {
		return nil
	}
	if in.place(r, s); in.Err() != nil {
		return nil
	}
	r.dress()
	if s.Battle != nil {
		b, fault := battle.Restore(r.setup(), *s.Battle, in.Reader)
		if in.Err() != nil {
			return nil
		}
		if r.battle, r.health = b, s.Health; fault != nil {
			r.blameContent(fault, nil)
		}
	}
	r.resume()
	return r
}

// run reads the fields, each by itself.
func (in reading) run(r *Run, s *snapshot.RunState) {
	c := in.content
	luck, err := strconv.ParseUint(s.Luck, 16, 64)
	in.Require(err == nil, "the run's luck is not a number")
	longest := max(len(s.Trail), len(s.Stock), len(s.Outcome), len(s.Asks), len(s.Choice), len(s.Parts), len(s.Worn), len(s.Boons), len(s.Buffs))
	if !in.Require(longest <= mostThings, "a list in the run is too long") {
		return
	}
	r.stop, r.floor, r.chosen, r.luck = s.Stop, s.Floor, in.Count("the chosen path", s.Chosen), rng.Stream(luck)
	r.trail, r.splits, r.won = mapped(s.Trail, in.visit), in.counts("a floor's turns", s.Splits), s.Won
	r.stock, r.outcome, r.asks = mapped(s.Stock, in.ware), mapped(s.Outcome, in.text), mapped(s.Asks, in.ask)
	r.lesson = lesson{stage: s.Lesson.Stage, prompt: s.Lesson.Prompt, looted: s.Lesson.Looted}
	r.offer = offer{cards: in.cards(s.Offer.Cards), gold: in.Count("the reward", s.Offer.Gold), parts: mapped(s.Offer.Parts, in.piece)}
	r.choice, r.healDue = entries(in, "boon", c.Boons, s.Choice), s.HealDue

	r.health = in.Within("health", s.Health, oneIf(s.Stop != snapshot.AtEnd && s.Battle == nil), mostAmount)
	r.vigour, r.salves = in.Within("added health", s.Vigour, -mostAmount, mostAmount), in.Within("salves", s.Salves, 0, mostAmount)
	r.deck, r.worn = in.cards(s.Deck), entries(in, "gear", c.Gear, s.Worn)
	r.boons, r.buffs = entries(in, "boon", c.Boons, s.Boons), entries(in, "buff", c.Buffs, s.Buffs)
	in.parts(&r.parts, s.Parts)

	r.attempt, r.tally, r.met = progress.RestoreAttempt(c, s.Attempt, in.Reader), in.Tally(s.Tally), slices.Clone(s.Met)
	if exit, ended := r.attempt.Exit(); ended {
		r.end = &End{Ending: exit.Ending, Cause: in.text(s.Cause), Fault: in.text(s.Fault)}
		in.Require(exit.Ending <= def.Cleared && exit.Fault == (s.Fault != ""), "the run's ending is not one that it can have")
	}
}

// place checks that the fields agree on where the run stands, and puts it there.
func (in reading) place(r *Run, s *snapshot.RunState) {
	last := len(r.floors())
	if r.plan.practice() {
		last = 1
	}
	r.floor = in.Within("the floor", r.floor, r.plan.Floor, last)
	entered := len(r.trail) == r.depth()+1
	in.Require(entered || len(r.trail) == r.depth(), "the path taken does not lead to the floor")
	if entered {
		r.here = r.trail[r.depth()].variant
	}
	in.Require(r.stopFits(entered) && (s.Battle != nil) == (r.stop == snapshot.AtBattle), "where the run stands does not fit its floor")
	in.Require(r.asksFit(), "the run asks a question that it cannot have")
	in.Require(r.Over() == (r.end != nil) && r.attempt.Level() == r.plan.Level, "the run and its Attempt disagree")
	in.Require(len(r.splits) == r.depth()+oneIf(r.Over()), "the turns of a floor are missing")
	in.Require(len(r.deck) > 0, "the deck is empty")
	for _, gear := range r.worn {
		in.Require(slices.Contains(r.finds(), progress.Find{Gear: gear}), "gear is worn that was not found")
	}
	if r.plan.Mode == view.ModeTutorial && in.Require(within(in.content.Campaign.Tutorial, r.lesson.stage), "there is no such lesson") {
		r.lesson.prompt = min(in.Count("the lesson's prompt", r.lesson.prompt), len(r.stage().Prompts)-1)
	}
}

func (r *Run) stopFits(entered bool) bool {
	switch r.stop {
	case snapshot.AtEnd:
		return true
	case snapshot.AtBattle:
		return r.here.encounter != nil
	case snapshot.AtShop:
		return r.here.shop != nil && !r.won && !r.plan.practice()
	case snapshot.AtEvent, snapshot.AtOutcome:
		return r.here.event != nil && !r.won && !r.plan.practice() && (r.stop == snapshot.AtOutcome) == (len(r.outcome) > 0)
	case snapshot.AtExit:
		return entered && r.won && r.here.encounter == nil && !r.plan.practice()
	case snapshot.AtPath, snapshot.AtConfirm, snapshot.AtBoon, snapshot.AtArrival, snapshot.AtAssembly:
		return !entered && !r.won && !r.plan.practice() && (r.stop == snapshot.AtBoon) == (len(r.choice) > 0)
	default:
		return false
	}
}

func (r *Run) asksFit() bool {
	if r.Over() {
		return len(r.asks) == 0
	}
	return (len(r.offer.cards) > 0) == (r.Screen() == view.ScreenReward)
}

// resume works out what is not stored, and goes on to the run's next question.
func (r *Run) resume() {
	defer r.rescue(nil)
	switch {
	case r.battle != nil:
		r.follow(nil)
	case !r.Over() && r.here == variant{}:
		r.paths = r.hintPaths()
		r.chosen = min(r.chosen, len(r.paths)-1) // the tuning may have fewer paths now
	}
	r.proceed(nil)
}

// parts puts each part in its place. One whose place is gone, as content has changed, is stowed.
func (in reading) parts(p *parts, stored []snapshot.OwnedPart) {
	p.lay(nil)
	var homeless []item
	for _, s := range stored {
		it := item{Piece: in.piece(s.Piece), ceiling: int32(in.Within("a part's price", s.Ceiling, 0, mostAmount)), fresh: s.New}
		if p.exists(s.At) && p.at(s.At).Part == nil && fits(it, s.At) {
			p.put(s.At, it)
		} else {
			homeless = append(homeless, it)
		}
	}
	for _, it := range homeless {
		p.stow(it)
	}
}

func (in reading) piece(s snapshot.Piece) def.Piece {
	return def.Piece{Part: snapshot.Find(in.Reader, "part", in.content.Parts, s.ID), Rarity: in.rarity(s.Rarity)}
}

func (in reading) rarity(rarity def.Rarity) def.Rarity {
	return def.Rarity(in.Within("a rarity", int(rarity), 0, int(def.Red)))
}

func (in reading) visit(s snapshot.Visit) visit {
	v := visit{path: in.Within("a path", s.Path, 0, mostThings)}
	switch {
	case s.Encounter != "":
		v.encounter = snapshot.Find(in.Reader, "encounter", in.content.Encounters, s.Encounter)
	case s.Event != "":
		v.event = snapshot.Find(in.Reader, "event", in.content.Events, s.Event)
	case in.Require(s.Shop != "", "a floor was entered that has nothing on it"):
		v.shop = snapshot.Find(in.Reader, "shop", in.content.Shops, s.Shop)
	}
	return v
}

func (in reading) ware(s snapshot.Ware) ware {
	w := ware{sold: s.Sold}
	switch {
	case s.Part != nil:
		w.part = in.piece(*s.Part)
	case s.Card != "":
		w.card = snapshot.Find(in.Reader, "card", in.content.Cards, s.Card)
	case s.Skill != "":
		w.skill = snapshot.Find(in.Reader, "skill", in.content.Skills, s.Skill)
	}
	return w
}

func (in reading) ask(s snapshot.Ask) ask {
	in.Require(s.Kind <= snapshot.AskRemove, "a question is of no known kind")
	return ask{kind: s.Kind, floor: in.Within("a question's floor", s.Floor, 1, mostThings), least: in.rarity(s.Least)}
}

func (in reading) cards(stored []snapshot.Card) []*def.Card {
	if !in.Require(len(stored) <= mostCards, "a deck is too large") {
		return nil
	}
	return in.Cards(in.content, stored)
}

func (in reading) counts(what string, stored []int) []int {
	return mapped(stored, func(n int) int { return in.Count(what, n) })
}

// text checks that stored text cannot drive a terminal.
func (in reading) text(s string) string {
	in.Require(!strings.ContainsFunc(s, unicode.IsControl), "text holds a control character")
	return s
}

func entries[T any](in reading, kind string, table def.Table[T], stored []def.ID) []*T {
	return mapped(stored, func(id def.ID) *T { return snapshot.Find(in.Reader, kind, table, id) })
}
