package serve

import (
	"os"

	"lodefall/game"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

func (s *Server) score(id string, r view.Record) {
	s.config.Log.Info("scored", "player", id, "mode", r.Mode.String(), "dive", r.LevelID,
		"score", r.Score, "floor", r.Floor, "turns", r.Turns, "rules", r.Rules)
	s.board.Add(id, r)
}

// giveName gives a player the name that the scoreboard has for them, so that the operator removes it in one place.
func (s *Server) giveName(h *host.Host, id string) {
	settings := h.Settings()
	if name := s.board.Name(id); settings.Name != name {
		if settings.Name = name; h.SetSettings(settings) != nil { // the operator wrote what cannot be a name
			settings.Name = ""
			_ = h.SetSettings(settings) // the rest is as it was
		}
	}
}

// namesIn returns the names in the players' profiles, by id. It passes over what cannot be read.
func namesIn(folder saves.Folder) map[string]string {
	names := map[string]string{}
	players, _ := os.ReadDir(folder.Path("players"))
	for _, p := range players {
		store := saves.Store{Files: saves.Folder(folder.Path("players/" + p.Name()))}
		if player, err := game.LoadPlayer(store.Profile()); err == nil && player.Settings().Name != "" {
			names[p.Name()] = player.Settings().Name
		}
	}
	return names
}
