package sim

import (
	"lodefall/game/command"
	"lodefall/game/def"
)

// Campaigns sums up playthroughs that were played from camp to camp.
type Campaigns struct {
	Played int `json:"played"`
	// Finished counts those that cleared the last level. The others were given up after 200 runs, or at an error.
	Finished int `json:"finished"`
	// Runs is the median number of runs in one, and MeanRuns the mean.
	Runs     Estimate `json:"runs"`
	MeanRuns Estimate `json:"mean_runs"`
	// Bought is the share of runs after which something was bought at camp.
	Bought Estimate `json:"bought"`
	// Opened is the share of banks, in the first [EarlyRuns] runs, that were enough for a new set or diver, or a skill that adds a choice.
	Opened Estimate `json:"opened"`
	Levels []Stage  `json:"levels"`
}

// EarlyRuns is how many of a campaign's runs are early.
const EarlyRuns = 10

// buysPossibility reports whether a command buys an unlock, or a skill that is more than a figure.
func buysPossibility(c *def.Content, cmd command.Command) bool {
	if cmd.Do != command.BuySkill && cmd.Do != command.UpgradeSkill {
		return cmd.Do == command.BuyUnlock
	}
	return c.Skills[cmd.ID].AddsChoice()
}

// Stage is one level of the campaigns.
type Stage struct {
	ID   def.ID `json:"id"`
	Name string `json:"name"`
	// Runs is the mean number spent on it, by the campaigns that got there.
	Runs Estimate `json:"runs"`
	Gold Estimate `json:"gold"`
}

func campaignsOf(levels []*def.Level, stories []story) *Campaigns {
	c := &Campaigns{Played: len(stories)}
	var lengths sample
	var bought, opened count
	for _, s := range stories {
		if lengths.add(len(s.dives)); s.finished {
			c.Finished++
		}
		for i, d := range s.dives[:len(s.dives)-1] {
			if bought.add(d.bought); i < EarlyRuns && d.Gold > 0 {
				opened.add(d.opened)
			}
		}
	}
	c.Runs, c.MeanRuns, c.Bought, c.Opened = lengths.median(), lengths.mean(), bought.share(), opened.share()
	for _, level := range levels {
		var runs, gold sample
		for _, s := range stories {
			before := len(gold)
			for _, d := range s.dives {
				if d.LevelID == level.ID {
					gold.add(d.Gold)
				}
			}
			if len(gold) > before {
				runs.add(len(gold) - before)
			}
		}
		c.Levels = append(c.Levels, Stage{level.ID, level.Name, runs.mean(), gold.mean()})
	}
	return c
}
