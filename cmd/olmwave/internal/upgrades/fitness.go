package upgrades

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
)

// Fitness says whether OLM v1 could run the release that OLM v0 has installed.
type Fitness struct {
	// It could if there are no Obstacles.
	Obstacles []string `json:"obstacles"`
	// Caveats say what would have to be checked first.
	Caveats []string `json:"caveats,omitempty"`
}

func fitness(ns *olm.Namespace, csv *olm.CSV) *Fitness {
	f := &Fitness{Obstacles: append([]string{}, preflight.ObstaclesToV1(&csv.Release, csv.MayWatchAll, csv.OwnsAPIService)...)}
	if i := slices.IndexFunc(ns.CSVs, func(other *olm.CSV) bool { return other != csv && other.Needs(&csv.Release) }); i >= 0 {
		f.Obstacles = append(f.Obstacles, ns.CSVs[i].String()+" depends on it, and OLM v0 would not find it there")
	}
	if csv.HasWebhooks {
		f.Caveats = append(f.Caveats, "it has webhooks, which not every release of OLM v1 installs")
	}
	if len(ns.Groups) == 1 && len(ns.Groups[0].Targets) > 0 && ns.Groups[0].Targets[0] != "" {
		f.Caveats = append(f.Caveats, "it would watch all namespaces, where it now watches some")
	}
	return f
}

// fitnessLines names in one line the operators against which nothing speaks.
func (s *Survey) fitnessLines() (lines []string) {
	var fit []string
	for _, o := range s.Operators {
		switch f := o.OnV1; {
		case f == nil:
		case len(f.Obstacles) > 0:
			lines = append(lines, o.Name()+" could not run: "+strings.Join(f.Obstacles, "; ")+".")
		case len(f.Caveats) > 0:
			lines = append(lines, o.Name()+" could run, but "+strings.Join(f.Caveats, "; ")+".")
		default:
			fit = append(fit, o.Name())
		}
	}
	if len(fit) > 0 {
		lines = slices.Insert(lines, 0, strings.Join(fit, ", ")+" could run.")
	}
	return lines
}
