package game

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/run"
	"lodefall/game/internal/state"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// EnterLevel begins the run that a Dive command asks for. What the command
// leaves out is, at camp, the first level not yet cleared, the kit's diver, the diver's
// first kit and the first floor; on a result, the same level, diver and kit instead.
func (g *Game) EnterLevel(cmd command.Command) error {
	plan, no := g.plan(cmd)
	if no.Refused() {
		return no
	}
	return g.begin(plan, false)
}

// plan returns the run that a Dive command asks for.
func (g *Game) plan(cmd command.Command) (state.Plan, command.Refusal) {
	if no := g.slot.AtCamp(); no.Refused() {
		return state.Plan{}, no
	}
	if cmd.Text != "" {
		if no := progress.CheckText("A seed", cmd.Text); no.Refused() {
			return state.Plan{}, no
		}
	}
	seed := cmp.Or(strings.TrimSpace(cmd.Text), g.slot.Seed)
	if g.run != nil && !g.inCampaign() {
		return g.planAgain(seed)
	}
	plan, no := g.choose(cmd)
	if no.Refused() {
		return state.Plan{}, no
	}
	plan.Seed, plan.Floor, plan.Checkpoint = seed, cmp.Or(cmd.Floor, 1), g.slot.Checkpoint(plan.Level)
	if !slices.Contains(run.Starts(g.setup.Content, plan.Level, plan.Checkpoint), plan.Floor) {
		return state.Plan{}, command.Refusal{Reason: command.Unmet, What: "a combat or boss floor up to the checkpoint can be started on"}
	}
	g.bring(&plan)
	plan.Gentle = plan.Floor == 1 && !g.setup.Seasoned && g.profile().Fresh()
	return plan, no
}

// choose returns a plan with the level, the diver and the kit of a Dive command, if they are open.
func (g *Game) choose(cmd command.Command) (p state.Plan, no command.Refusal) {
	c := g.setup.Content
	p.Level, p.Diver = g.campaign.Next(&g.slot.Progress), c.Campaign.Diver
	if g.run != nil && cmd.ID == "" {
		last := g.run.Plan()
		p.Level, p.Diver, p.Kit = last.Level, last.Diver, last.Kit
	}
	if cmd.ID != "" {
		p.Level = c.Levels.Find(cmd.ID)
	}
	switch {
	case cmd.Diver != "":
		p.Diver, p.Kit = c.Divers.Find(cmd.Diver), nil
	case cmd.Kit != "" && !slices.Contains(c.Campaign.KitsOf(p.Diver), c.Kits.Find(cmd.Kit)):
		p.Diver = c.Campaign.DiverOf(c.Kits.Find(cmd.Kit))
	}
	if !slices.Contains(c.Campaign.Roster(), p.Diver) {
		return p, noSuch("diver")
	}
	if p.Kit = cmp.Or(p.Kit, c.Campaign.KitsOf(p.Diver)[0]); cmd.Kit != "" {
		p.Kit = c.Kits.Find(cmd.Kit)
	}
	return p, g.checkChoice(&p)
}

func (g *Game) checkChoice(p *state.Plan) command.Refusal {
	switch {
	case !slices.Contains(g.campaign, p.Level):
		return noSuch("level")
	case !slices.Contains(g.setup.Content.Campaign.KitsOf(p.Diver), p.Kit):
		return noSuch("kit")
	case !g.campaign.Reachable(&g.slot.Progress, p.Level):
		return command.Refusal{Reason: command.Locked, What: p.Level.Name}
	case g.diverNeeds(p.Diver) != "":
		return command.Refusal{Reason: command.Locked, What: p.Diver.Name}
	case g.kitNeeds(p.Diver, p.Kit) != "":
		return command.Refusal{Reason: command.Locked, What: p.Kit.Name}
	default:
		return command.Refusal{}
	}
}

// bring adds to a plan what the playthrough and the profile bring to its run.
func (g *Game) bring(plan *state.Plan) {
	plan.Bank, plan.Skills, plan.Flags, plan.Parts = g.slot.Bank.Int(), g.slot.Skills, g.slot.Flags, g.slot.Parts
	if g.slot.HasCleared(plan.Level) {
		plan.Mode, plan.Parts = view.ModeReplay, nil
	}
	if best, ok := g.bestTime(plan.Level, plan.Diver); ok {
		plan.Ghost = best.Splits
	}
	for _, s := range g.slot.Stash {
		if s.Worn {
			plan.Loadout = append(plan.Loadout, state.Worn{Gear: s.Gear, Level: s.Level})
		}
	}
	g.planPools(plan)
}

// begin starts a planned run. A fork cannot know the seed, so its line ends here.
func (g *Game) begin(plan state.Plan, assisted bool) error {
	if g.fork {
		g.ended = true
		return nil
	}
	if g.retry != nil {
		g.rewind()
		return nil
	}
	playthrough := g.slot.Progress
	if no := playthrough.Enter(g.profile().Settled[g.slot.ID]); no.Refused() {
		return no
	}
	plan.Number = playthrough.Runs
	from := len(g.log.Events)
	started, err := run.New(g.setup.Content, plan, g.events())
	if err != nil {
		g.log.Events = g.log.Events[:from]
		return err
	}
	playthrough.MarkShown(shownBy(new(started.Plan())))
	g.slot.Progress, g.run, g.slot.Seed = playthrough, started, seedAfter(plan.Seed)
	g.slot.Assisted, g.slot.Outcome, g.closed = assisted, nil, false
	g.slot.Hinted, g.slot.Rules = false, g.setup.Rules
	g.announce(from)
	g.startTape()
	g.after(new(command.Command), "", moment{}, from)
	return nil
}

// announce raises the start of the level, ahead of the events since from.
func (g *Game) announce(from int) {
	later := slices.Clone(g.log.Events[from:])
	g.log.Events = g.log.Events[:from]
	g.run.Announce(g.events())
	g.log.Events = append(g.log.Events, later...)
}

// play hands a command to the run.
func (g *Game) play(cmd *command.Command) error {
	before, from := g.moment(), len(g.log.Events)
	if err := g.run.Apply(*cmd, g.events()); err != nil {
		return err
	}
	if cmd.Do == command.Release {
		cmd = new(command.Command)
	}
	g.after(cmd, "", before, from)
	return nil
}

// after does what follows any step of a run, a command or a line of the console: recording it, and settling the run if it has ended.
func (g *Game) after(cmd *command.Command, console string, before moment, from int) {
	if g.setup.Headless || g.fork {
		g.run.Release(g.events())
	}
	g.endRetry()
	if !g.fork && (!g.silent || g.tape() != nil) {
		g.recordStep(snapshot.Step{Command: *cmd, Console: console}, before, g.log.Events[from:])
	}
	if g.run.Over() {
		g.settle()
	}
}

// passHolds lets a phase that waits for the screen go on, as a replay of it would.
func (g *Game) passHolds() error {
	for g.slot.InRun && g.run.Waiting() {
		if err := g.play(&command.Command{Do: command.Release}); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) checkLeave() command.Refusal {
	if g.Screen() == view.ScreenCamp {
		return errNotNow
	}
	return command.Refusal{}
}

// leave goes from a result back to camp, if there is one.
func (g *Game) leave() error {
	if no := g.checkLeave(); no.Refused() {
		return no
	}
	if g.run != nil && g.inCampaign() {
		g.run, g.slot.Outcome, g.slot.Assisted = nil, nil, false
		g.slot.Hinted, g.slot.Rules = false, ""
	} else {
		g.closed = true
	}
	return nil
}
