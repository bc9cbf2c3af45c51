package sim

import "lodefall/game/def"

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
	Levels []Stage  `json:"levels"`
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
	var bought count
	for _, s := range stories {
		if lengths.add(len(s.dives)); s.finished {
			c.Finished++
		}
		for _, d := range s.dives[:len(s.dives)-1] {
			bought.add(d.bought)
		}
	}
	c.Runs, c.MeanRuns, c.Bought = lengths.median(), lengths.mean(), bought.share()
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
