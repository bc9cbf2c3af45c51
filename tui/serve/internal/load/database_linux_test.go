package load

import (
	"database/sql"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lodefall/saves"
	"lodefall/saves/postgres"
	"lodefall/saves/postgres/postgrestest"
)

// database is PostgreSQL, with the id of its first process.
type database struct {
	b   *testing.B
	db  *sql.DB
	pid int
}

func (d *database) number(query string) (n float64) {
	must(d.b, d.db.QueryRow(query).Scan(&n))
	return n
}

// watch returns a function that reports what the database has done since, for so many saves.
func (d *database) watch() (report func(saves float64)) {
	if d == nil {
		return func(float64) {}
	}
	const logged, written = `SELECT pg_current_wal_lsn() - '0/0'`, `SELECT coalesce(sum(writes), 0) FROM lodefall.players`
	began, cpu, bytes, writes := time.Now(), cpuSeconds(d.pid, true), d.number(logged), d.number(written)
	return func(saves float64) {
		seconds := time.Since(began).Seconds()
		d.b.ReportMetric(100*(cpuSeconds(d.pid, true)-cpu)/seconds, "%cpu-database")
		d.b.ReportMetric((d.number(written)-writes)/seconds, "writes/s")
		d.b.ReportMetric((d.number(logged)-bytes)/saves/1000, "KB-WAL/save")
		d.b.ReportMetric(d.number(`SELECT count(*) FROM pg_stat_activity WHERE application_name = 'lodefall'`), "connections")
	}
}

// BenchmarkServerWrites writes slots in mid-battle through one server's connections, as fast as the database takes them.
func BenchmarkServerWrites(b *testing.B) {
	const writers, length = 64, 5 * time.Second
	cluster := postgrestest.StartDurable(b)
	url, files := cluster.NewDatabase(b), new(saves.Memory)
	must(b, new(world).inBattle(b, files, "writes").Close())
	contents, err := (&saves.Store{Files: files}).Contents()
	must(b, err)
	const name = "playthrough_" + slot + ".json"
	db, err := postgres.Open(postgres.Config{URL: url})
	must(b, err)
	defer func() { must(b, db.Close()) }()

	var group errgroup.Group
	var written atomic.Int64
	report, end := (&database{b, postgrestest.Open(b, url), cluster.PID()}).watch(), time.Now().Add(length)
	for i := range writers {
		group.Go(func() error {
			claim, err := db.Claim(fmt.Sprint(i), writers, nil)
			for err == nil && time.Now().Before(end) {
				// PostgreSQL would not log the start and the end of a row that are as they were.
				err = saves.Replace(claim.Files(), name, fmt.Appendf(nil, "%d%s%[1]d", written.Add(1), contents[name]))
			}
			return err
		})
	}
	must(b, group.Wait())
	report(float64(written.Load()))
	b.ReportMetric(float64(len(contents[name]))/1000, "KB/slot")
	b.ReportMetric(0, "ns/op")
}
