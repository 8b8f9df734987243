package cluster

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"slices"
	"time"

	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

const (
	auditPolicyFile = "audit-policy.yaml"
	auditLogFile    = "audit.log"
	auditPolicy     = `
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- level: Request
  users: ["system:serviceaccount:` + DaemonNamespace + `:` + DaemonServiceAccount + `", "system:serviceaccount:` + HubNamespace + `:` + HubServiceAccount + `"]
`
)

// The hub's identity, as deploy/overlays/hub declares it.
const (
	HubNamespace      = "olmwave-hub"
	HubServiceAccount = "olmwave-hub"
)

// Request is a call that the daemon's or the hub's ServiceAccount made, as the API server logged it.
type Request struct {
	Time time.Time
	Verb string
	// Resource is a plural, followed by any subresource: "installplans", "operatorrollouts/status".
	Resource        string
	Namespace, Name string
	URI             string
	// Code is the HTTP status of the response.
	Code int32
	// Body is the object or patch that was sent, as JSON.
	Body string
}

// IsWrite reports whether the request was an attempt to change something.
func (r Request) IsWrite() bool {
	return slices.Contains([]string{"create", "update", "patch", "delete", "deletecollection"}, r.Verb)
}

func (r Request) String() string {
	return fmt.Sprintf("%s %s %s (%d)", r.Verb, r.Resource, path.Join(r.Namespace, r.Name), r.Code)
}

// DaemonRequests returns the daemon's requests since the cluster was started or reset.
func (c *Cluster) DaemonRequests() ([]Request, error) {
	log, err := os.ReadFile(c.file(auditLogFile))
	if err != nil {
		return nil, err
	}
	var requests []Request
	// The last line may be only half written.
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		var event auditv1.Event
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, fmt.Errorf("reading the audit log: %w", err)
		}
		// A watch is logged when it starts and again when it ends.
		if event.Verb != "watch" || event.Stage == auditv1.StageResponseStarted {
			requests = append(requests, requestOf(&event))
		}
	}
	return requests, nil
}

func requestOf(event *auditv1.Event) Request {
	request := Request{Time: event.RequestReceivedTimestamp.Time, Verb: event.Verb, URI: event.RequestURI}
	if object := event.ObjectRef; object != nil {
		request.Resource = path.Join(object.Resource, object.Subresource)
		request.Namespace, request.Name = object.Namespace, object.Name
	}
	if event.ResponseStatus != nil {
		request.Code = event.ResponseStatus.Code
	}
	if event.RequestObject != nil {
		request.Body = string(event.RequestObject.Raw)
	}
	return request
}
