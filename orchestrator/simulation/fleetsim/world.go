// Package fleetsim runs a hub's real decisions in a closed loop with models of clusters and their agents, while
// things go wrong. A judge that knows what each cluster has really done checks every write.
package fleetsim

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	namespace, fleetName, rivalName = "edge", "platform", "rival"
	hubNamespace                    = "olmwave-hub"
	clusterTimeout                  = time.Hour
)

var fleetKey = history.Key{Resource: "fleetrollouts", Namespace: namespace, Name: fleetName}

// amount is a number of clusters, or a share of them.
type amount struct {
	n     int
	share bool
}

func (a amount) of(total int) int {
	if a.share {
		return total * a.n / 100
	}
	return a.n
}

func (a amount) MarshalJSON() ([]byte, error) {
	if a.share {
		return fmt.Appendf(nil, `"%d%%"`, a.n), nil
	}
	return fmt.Append(nil, a.n), nil
}

// stage has the clusters whose label ring is its index. The last has all that are left.
type stage struct {
	slots amount
	soak  time.Duration
}

// world is one fleet as it starts.
type world struct {
	stages      []stage
	maxFailures amount
	// rings has each cluster's label.
	rings     []int
	placement bool
	// inConfigMap says that releases differ only in a ConfigMap, and not in the rollout's spec.
	inConfigMap bool
	faults      []fault
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func generate(random *rand.Rand) world {
	w := world{
		maxFailures: pick(random, amount{}, amount{}, amount{n: 1}, amount{n: 2}, amount{30, true}),
		placement:   random.IntN(2) == 0, inConfigMap: random.IntN(2) == 0,
	}
	for range pick(random, 1, 2, 2, 3, 3) {
		w.stages = append(w.stages, stage{pick(random, amount{n: 1}, amount{n: 2}, amount{50, true}, amount{100, true}), pick(random, 0, 0, 5*time.Minute)})
	}
	for range 2 + random.IntN(6) {
		w.rings = append(w.rings, random.IntN(len(w.stages)+1))
	}
	if random.IntN(10) > 0 {
		w.rings[random.IntN(len(w.rings))] = 0
	}
	// Which roster is right after both a change of labels and a loss of memory cannot be told from outside.
	kinds := slices.Concat(pick(random, churnFaults, amnesiaFaults, rivalFaults), commonFaults)
	for range random.IntN(9) {
		w.faults = append(w.faults, pick(random, kinds...))
	}
	return w
}

func (w world) hasCanaries() bool { return len(w.stages) > 1 }

func (w world) stageOf(ring int) int { return min(ring, len(w.stages)-1) }

// intent is what the fleet's owner has declared.
type intent struct {
	release int
	paused  bool
	exclude []string
}

func (w world) fleet(name string, in intent) *unstructured.Unstructured {
	var stages []fields
	for i, s := range w.stages {
		stages = append(stages, fields{"name": fmt.Sprint("ring-", i), "maxConcurrent": s.slots, "soak": s.soak.String(), "timeout": clusterTimeout.String()})
		if i < len(w.stages)-1 {
			stages[i]["clusterSelector"] = fields{"matchLabels": fields{"ring": fmt.Sprint(i)}}
		}
	}
	template := fields{"mode": "Enforce", "values": fields{"release": in.release}}
	if w.inConfigMap {
		template = fields{"mode": "Enforce", "manifests": []fields{{"configMap": "files"}}}
	}
	spec := fields{
		"template": fields{"metadata": fields{"name": fleetName}, "spec": template}, "valuesFromLabels": []fields{{"name": "site", "label": "site"}},
		"stages": stages, "maxFailures": w.maxFailures, "paused": in.paused, "exclude": in.exclude,
	}
	if w.placement {
		spec["placement"] = "edge"
	} else {
		spec["clusterSelector"] = fields{"matchLabels": fields{"selected": "true"}}
	}
	return object("olmwave.io/v1alpha1", "FleetRollout", fields{"namespace": namespace, "name": name}, fields{"spec": spec})
}

type fields = map[string]any

func object(apiVersion, kind string, metadata, rest fields) *unstructured.Unstructured {
	rest["apiVersion"], rest["kind"], rest["metadata"] = apiVersion, kind, metadata
	return &unstructured.Unstructured{Object: convert[fields](rest)}
}

// convert gives a value another type by way of JSON, as the API server would.
func convert[T any](value any) (converted T) {
	must(0, kubejson.Unmarshal(must(json.Marshal(value)), &converted))
	return converted
}

// plain returns an API object's fields. Those of an unstructured one are shared.
func plain(object any) fields {
	return must(runtime.DefaultUnstructuredConverter.ToUnstructured(object))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
