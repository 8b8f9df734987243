// Package lint checks manifests and rollouts without a cluster, with the loader that the daemon uses.
package lint

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Input is a file.
type Input struct {
	Name string
	Data []byte
}

// Report is the order of waves, and what is wrong with it.
type Report struct {
	Waves []Wave `json:"waves"`
	// Unmanaged lists the files that have objects but no wave.
	Unmanaged []string            `json:"unmanaged"`
	Problems  []manifests.Problem `json:"problems"`
}

// Wave is the objects of one wave.
type Wave struct {
	Wave    int32    `json:"wave"`
	Objects []Object `json:"objects"`
}

// Object is one manifest.
type Object struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name,omitempty"`
	File       string `json:"file"`
	Line       int    `json:"line"`
	CheckOnly  bool   `json:"checkOnly,omitempty"`
	// Absent is set for a policy's mustnothave.
	Absent bool `json:"absent,omitempty"`
	// Policy names the one that the object is part of.
	Policy string `json:"policy,omitempty"`
	// Title names the object for people.
	Title string `json:"-"`
}

// Count returns the number of problems of a severity.
func (r *Report) Count(severity status.Severity) (n int) {
	for _, problem := range r.Problems {
		if problem.Severity == severity {
			n++
		}
	}
	return n
}

type linter struct {
	Report
	// spec supplies the values. Without it, nobody can know that a placeholder will stay unfilled.
	spec *v1alpha1.Spec
	// specs are those of all the valid rollouts.
	specs []*v1alpha1.Spec
	files []*manifests.File
	// subscriptions are those outside ConfigMaps.
	subscriptions []subscription
}

// Run lints files, which may hold manifests or rollouts. If there is a rollout file, it supplies the values.
func Run(inputs []Input, rolloutFile *Input) (*Report, error) {
	l := linter{Report: Report{Waves: []Wave{}, Unmanaged: []string{}, Problems: []manifests.Problem{}}}
	if rolloutFile != nil {
		found := l.lintRollouts(*rolloutFile, true)
		if found.count != 1 && len(l.Problems) == 0 {
			return nil, fmt.Errorf("%s holds %d OperatorRollouts, and the values must come from exactly one", rolloutFile.Name, found.count)
		}
		l.spec = found.spec
	}
	for _, input := range inputs {
		if found := l.lintRollouts(input, false); found.count == 0 || found.manifests {
			l.add(manifests.Load(input.Name, input.Data, l.valuesFor(input.Name)), l.spec != nil)
		}
	}
	// Where Git holds the Subscriptions and the rollout applies nothing, files need no wave.
	if external := l.checkSubscriptions(); !external || l.hasSources() {
		l.requireWaves()
	}
	l.Problems = append(l.Problems, manifests.Conflicts(l.files)...)
	slices.SortStableFunc(l.Problems, func(a, b manifests.Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line)
	})
	l.listWaves()
	return &l.Report, nil
}

// valuesFor takes a file to be in the source that one of its directories is named after, and
// failing that in any source.
func (l *linter) valuesFor(name string) values.Set {
	if l.spec == nil {
		return facts.Examples()
	}
	directories := strings.Split(filepath.ToSlash(filepath.Dir(name)), "/")
	for _, source := range l.spec.Manifests {
		if slices.Contains(directories, source.ConfigMap) {
			return values.Of(l.spec, facts.Examples(), source)
		}
	}
	return values.Of(l.spec, facts.Examples(), l.spec.Manifests...)
}

func (l *linter) add(f *manifests.File, valuesKnown bool) {
	l.files = append(l.files, f)
	for _, problem := range f.Problems {
		if problem.Unfilled && (!valuesKnown || f.Placement == manifests.Unmanaged) {
			problem.Severity = status.Warning
		}
		l.Problems = append(l.Problems, problem)
	}
	if f.Placement == manifests.Unmanaged && len(f.Objects)+len(f.Waveless) > 0 {
		l.Unmanaged = append(l.Unmanaged, f.Name)
	}
}

func (l *linter) requireWaves() {
	for _, f := range l.files {
		i := slices.IndexFunc(f.Objects, func(o *manifests.Object) bool { return o.Kind != manifests.MachineConfig })
		if f.Placement == manifests.Unmanaged && i >= 0 {
			l.fail(f.Name, f.Objects[i].Line, fmt.Sprintf("%s has no wave, so the file is unmanaged; annotate it with %s", f.Objects[i], v1alpha1.WaveAnnotation))
		}
	}
}

func (l *linter) fail(file string, line int, message string) {
	l.Problems = append(l.Problems, manifests.Problem{File: file, Line: line, Severity: status.Error, Message: message})
}

func (l *linter) listWaves() {
	waves := map[int32][]Object{}
	for _, f := range l.files {
		if f.Placement != manifests.InWave {
			continue
		}
		for _, o := range f.Objects {
			listed := Object{
				APIVersion: o.GroupVersion().String(), Kind: o.Kind, Namespace: o.Namespace, Name: o.Name, File: f.Name, Line: o.Line,
				CheckOnly: !o.Writes(), Absent: o.Absent, Title: o.String(),
			}
			if o.Policy != nil {
				listed.Policy = o.Policy.Root.Name
			}
			waves[o.Wave] = append(waves[o.Wave], listed)
		}
	}
	for _, wave := range slices.Sorted(maps.Keys(waves)) {
		l.Waves = append(l.Waves, Wave{wave, waves[wave]})
	}
}
