package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// rollout is as much of an OperatorRollout as the tests use.
type rollout struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Mode        string      `json:"mode"`
		Paused      bool        `json:"paused"`
		Steering    string      `json:"steering"`
		Adopt       *struct{}   `json:"adopt"`
		Operators   []declared  `json:"operators"`
		Extensions  []extension `json:"extensions"`
		Lock        []locked    `json:"lock"`
		Dormant     []dormant   `json:"dormant"`
		BadReleases []string    `json:"badReleases"`
		Waivers     []waiver    `json:"waivers"`
		Gates       []gate      `json:"gates"`
		Waves       []pace      `json:"waves"`
		Windows     []window    `json:"windows"`
		Expedite    []expedite  `json:"expedite"`
		Manifests   []struct {
			ConfigMap string `json:"configMap"`
		} `json:"manifests"`
	} `json:"spec"`
}

// Operator names an operator.
type Operator struct {
	Namespace string `json:"namespace"`
	Package   string `json:"package"`
}

func (o Operator) String() string { return o.Namespace + "/" + o.Package }

func (o Operator) key() history.Key {
	return history.Key{Resource: csvs, Namespace: o.Namespace, Name: o.Package}
}

type declared struct {
	Operator      `json:",inline"`
	Wave          *int       `json:"wave"`
	Version       target     `json:"version"`
	ReinstallFrom target     `json:"reinstallFrom"`
	When          string     `json:"when"`
	Channels      []channel  `json:"channels"`
	Followers     []string   `json:"followers"`
	Children      []Operator `json:"children"`
}

type waiver struct {
	CSV   string `json:"csv"`
	Check reason `json:"check"`
}

type channel struct {
	Name string `json:"name"`
	// When is understood only as "cluster.version.minor >= N".
	When string `json:"when"`
}

type objectMatch struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
}

type dormant struct {
	Operator `json:",inline"`
	Unless   []objectMatch `json:"unless"`
}

// gate is understood only with the expression "self.status.open", or with history.ErrorsQuery.
type gate struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
	Wave       int    `json:"wave"`
	When       string `json:"when"`
	Query      string `json:"query"`
}

func (g gate) key() history.Key { return objectMatch{g.APIVersion, g.Kind, g.Name}.key() }

type pace struct {
	Wave          int             `json:"wave"`
	Soak          metav1.Duration `json:"soak"`
	MaxConcurrent int             `json:"maxConcurrent"`
	OnFailure     string          `json:"onFailure"`
}

// window is understood only with the schedule "M * * * *", which may have a day of the month.
type window struct {
	Schedule string          `json:"schedule"`
	Duration metav1.Duration `json:"duration"`
}

func (w window) open(t time.Time) bool {
	var minute int
	var day string
	must(fmt.Sscanf(w.Schedule, "%d * %s * *", &minute, &day))
	t = t.Add(-time.Duration(minute) * time.Minute)
	return (day == "*" || day == strconv.Itoa(t.Day())) && t.Sub(t.Truncate(time.Hour)) < w.Duration.Duration
}

type expedite struct {
	Operator `json:",inline"`
	Until    metav1.Time `json:"until"`
}

// target is latest, X.Y.x or X.Y.Z.
type target string

// compare is negative for a version short of the target, and positive for one past it. A release candidate is short of its release, and of its minor version.
func (t target) compare(v semver.Version) int {
	if t == "latest" {
		return 0
	}
	text, anyPatch := strings.CutSuffix(string(t), ".x")
	if anyPatch {
		text, v.Patch = text+".0", 0
	}
	return v.Compare(semver.MustParse(text))
}

type rolloutVersion struct {
	uid        types.UID
	generation int64
}

func (j *Judge) decode(object metav1.Object) *rollout {
	version := rolloutVersion{object.GetUID(), object.GetGeneration()}
	if j.decoded[version] == nil {
		r := &rollout{}
		must(0, runtime.DefaultUnstructuredConverter.FromUnstructured(object.(*unstructured.Unstructured).Object, r))
		for i, g := range r.Spec.Gates {
			r.Spec.Gates[i].Name += g.Query
		}
		j.decoded[version] = r
	}
	return j.decoded[version]
}

func (r *rollout) steers() bool { return r.Spec.Steering == "WhenNeeded" }

// isBad reports whether a release is listed as bad, or was rolled back.
func (r *rolloutView) isBad(csv string) bool {
	if slices.Contains(r.Spec.BadReleases, csv) {
		return true
	}
	return r.judge.rolledBack[csv] && !slices.ContainsFunc(history.List[*v1alpha1.ClusterServiceVersion](r.state, ""), func(c *v1alpha1.ClusterServiceVersion) bool {
		return c.Name == csv && r.judge.overtook[c.UID]
	})
}

// bars reports whether a release is bad, and no waiver lets it pass.
func (r *rolloutView) bars(csv string) bool {
	return r.isBad(csv) && !slices.Contains(r.Spec.Waivers, waiver{csv, badRelease})
}

// must stops the test if it has written a rollout or a manifest that the judge cannot read.
func must(_ int, err error) {
	if err != nil {
		panic(err)
	}
}
