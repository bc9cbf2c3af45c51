package game

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/run"
	"lodefall/game/internal/viewof"
	"lodefall/game/lists"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// FinishLevel settles a run that has ended, once. The move that ends a run
// has already called it, so any other caller gets a refusal.
func (g *Game) FinishLevel() error {
	switch {
	case !g.slot.InRun:
		return errRunEnded
	case !g.run.Over():
		return errNotNow
	}
	opened, no := g.settlePlaythrough()
	if no.Refused() {
		return no
	}
	outcome := &snapshot.Outcome{}
	for _, level := range opened {
		outcome.Unlocked = append(outcome.Unlocked, view.Term{Name: level.Name, Text: "A new level, which waits at camp."})
	}
	g.slot.Outcome, g.ended = outcome, g.fork
	if !g.fork {
		g.settleProfile(outcome)
	}
	return nil
}

// HandlePlayerDeath ends the run in progress as a death, and settles it. A second death is refused.
func (g *Game) HandlePlayerDeath() error {
	if !g.slot.InRun {
		return errRunEnded
	}
	if err := g.passHolds(); err != nil || !g.slot.InRun {
		return err
	}
	return g.play(&command.Command{Do: command.GiveUp})
}

// Abort leaves the screen on which a call has panicked. A run ends as an internal
// error, which costs no life, and a result is closed. At camp it is refused.
func (g *Game) Abort(fault, stack string) ([]event.Event, error) {
	if !g.slot.InRun {
		return nil, g.leave()
	}
	g.run.Abort(fault, stack, g.events())
	g.settle()
	return g.Drain(), nil
}

var errRunEnded = command.Refusal{Reason: command.Ended, What: "The run"}

// settle is FinishLevel for a run that has just ended, which cannot be refused.
func (g *Game) settle() { _ = g.FinishLevel() }

func (g *Game) settlePlaythrough() (opened []*def.Level, no command.Refusal) {
	if !g.inCampaign() {
		return nil, g.slot.Dismiss(g.run.Attempt)
	}
	if opened, no = g.slot.Settle(g.run.Attempt, g.campaign, g.events()); !no.Refused() {
		g.bringHome()
	}
	return opened, no
}

// bringHome keeps what passes from one run to the next: lasting flags, and parts.
func (g *Game) bringHome() {
	g.slot.Flags = lists.Filter(g.run.Flags, func(f *def.Flag) bool { return f.Lasts })
	switch {
	case g.run.Plan().Mode == view.ModeReplay:
	case g.run.Attempt.Exit.Ending == def.Died:
		g.slot.Parts = nil
	default:
		g.slot.Parts = g.run.Keepsakes()
	}
}

// settleProfile counts the run, and notes what that unlocks.
func (g *Game) settleProfile(outcome *snapshot.Outcome) {
	if g.run.Plan().Mode == view.ModeTutorial {
		g.setup.Player.edit((*progress.Profile).FinishTutorial)
	}
	if !g.counts() {
		return
	}
	plan := g.run.Plan()
	record := snapshot.Record{Record: g.record(), Mods: g.setup.Content.Mods, Tally: g.run.Statistics(), TimedAs: timedAs(g.setup.Content, plan.Diver)}
	best, timed := g.bestTime(plan.Level, plan.Diver) // it may stand under a former id, which a record does not know
	if outcome.BestTime = g.profile().Beats(&record) && (!timed || record.Turns < best.Time.Turns()); outcome.BestTime {
		record.Splits = slices.Clone(g.run.Splits)
		g.events().Add(event.Event{Kind: event.BestTime, Name: record.Level, Amount: record.Turns})
	}
	achievements := g.setup.Content.Achievements
	for id, a := range achievements {
		if g.profile().Earns(a, &record) {
			record.Achievements = append(record.Achievements, id)
		}
	}
	slices.Sort(record.Achievements)
	var earned []view.Term
	for _, id := range record.Achievements {
		terms := g.announceUnlock(achievements[id])
		earned, outcome.Unlocked = append(earned, terms[0]), append(outcome.Unlocked, terms[1:]...)
	}
	outcome.Unlocked = append(outcome.Unlocked, earned...) // what can be played with comes first
	g.endTape(record.Record)
	g.count(record)
}

// announceUnlock raises an achievement's event, and returns it with the kits that it earns.
func (g *Game) announceUnlock(a *def.Achievement) []view.Term {
	goal := progress.Goal(a)
	terms := []view.Term{{Name: a.Name, Text: "An achievement. " + goal}}
	g.events().Add(event.Event{Kind: event.Unlocked, Name: a.Name, Text: goal})
	for _, kit := range kitsEarnedBy(g.setup.Content, a) {
		terms = append(terms, view.Term{Name: kit, Text: "A new kit to dive with, opened by " + a.Name + "."})
	}
	return terms
}

// count gives a settled run to the player, and keeps it in the slot until the stored profile has it.
func (g *Game) count(record snapshot.Record) {
	g.setup.Player.count(record, g.setup.Stored)
	if g.setup.Stored {
		g.slot.Pending = append(g.slot.Pending, record)
	}
}

// counts reports whether the run is one that the profile and the history have yet to count.
func (g *Game) counts() bool {
	id := g.runID()
	return (g.inCampaign() || g.daily()) && id.Number > g.profile().Settled[id.Playthrough]
}

func (g *Game) runID() view.RunID {
	if day, ok := dayNumber(g.slot.Day); ok {
		return view.RunID{Playthrough: dailyID, Number: day}
	}
	return view.RunID{Playthrough: g.slot.ID, Number: g.slot.Runs}
}

// Record returns the history's line for the run whose result is on screen.
func (g *Game) Record() (view.Record, bool) {
	if g.slot.Outcome == nil {
		return view.Record{}, false
	}
	return g.record(), true
}

func (g *Game) record() view.Record {
	plan, result, attempt := g.run.Plan(), g.run.Result(), g.run.Attempt
	r := view.Record{
		Run: g.runID(), Slot: g.slot.Name, Mode: plan.Mode, Seed: plan.Seed,
		Assisted: g.slot.Assisted, Hinted: g.slot.Hinted, Rules: g.slot.Rules,
		LevelID: plan.Level.ID, Level: plan.Level.Name, DiverID: plan.Diver.ID, Diver: plan.Diver.Name, KitID: plan.Kit.ID, Kit: plan.Kit.Name,
		Ending: result.Ending, Cause: result.Cause, Error: result.Error, Boss: result.Boss,
		Start: max(plan.Floor, 1), Floor: result.Floor, Turns: result.Turns,
		Gold: max(result.Banked.Total, 0), Coin: g.run.Statistics()[def.TallyCoinEarned],
	}
	if g.retry != nil {
		r.Mode = view.ModeSandbox
	}
	if exit := attempt.Exit; exit.Ending != def.Died {
		r.Score = attempt.Worth(exit.Bonus)
	}
	return r
}

// Fault returns the internal error that ended the run on screen, if one did, for the log.
func (g *Game) Fault() (what, stack string) {
	if g.slot.Outcome == nil {
		return "", ""
	}
	return g.run.Fault, g.run.Stack
}

// complete adds to a run's result what only the playthrough and the profile know.
func (g *Game) complete(r *view.Result) {
	r.Bank, r.Ironclad, r.Lives, r.GameOver = g.slot.Bank.Int(), g.slot.Ironclad, g.slot.Lives, g.slot.Over()
	r.BestTime, r.Unlocked = g.slot.Outcome.BestTime, slices.Clone(g.slot.Outcome.Unlocked)
	if c, plan := g.setup.Content, g.run.Plan(); g.inCampaign() && plan.Level == c.Campaign.Finale && r.Ending == def.Cleared {
		r.Finale = &view.Finale{Diver: viewof.Diver(plan.Diver), Ending: plan.Diver.Ending, Credits: c.Campaign.Credits}
	}
	if g.inCampaign() && !r.GameOver {
		r.Reach = g.inReach()
	}
	r.Tally = slices.DeleteFunc(progress.Counts(g.run.Statistics()), func(c view.Count) bool {
		return c.N == 0 || c.Statistic <= def.TallyClears // the ending says as much
	})
	if plan, no := g.plan(command.Command{Do: command.Dive}); !no.Refused() && plan.Mode == view.ModeFirstClear {
		r.Deepest = slices.Max(run.Starts(g.setup.Content, plan.Level, plan.Checkpoint))
	}
}
