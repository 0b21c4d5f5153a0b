// Google's Node clients, unmodified, over gRPC. It exits with an error if a check fails.
import assert from "node:assert/strict";
import { v1beta1 } from "@google-cloud/aiplatform";
import { googleAuthLibrary, grpc } from "google-gax";

const [apiEndpoint, port] = process.env.MEMORYBANK_SERVER.split(":");
const connect = (Client) =>
  new Client({
    apiEndpoint,
    port: Number(port),
    sslCreds: grpc.credentials.createInsecure(),
    authClient: new googleAuthLibrary.PassThroughClient(),
  });
const engines = connect(v1beta1.ReasoningEngineServiceClient);
const memories = connect(v1beta1.MemoryBankServiceClient);
const sessions = connect(v1beta1.SessionServiceClient);
const result = async (call) => (await (await call)[0].promise())[0];

const { name: parent } = await result(
  engines.createReasoningEngine({
    parent: "projects/p/locations/l",
    reasoningEngine: { displayName: "Node" },
  }),
);
const scope = { user_id: "ann" };

const { name } = await result(memories.createMemory({ parent, memory: { fact: "Old", scope } }));
const change = { memory: { name, fact: "I keep bees." }, updateMask: { paths: ["fact"] } };
await result(memories.updateMemory(change));
assert.equal((await memories.getMemory({ name }))[0].fact, "I keep bees.");

const session = await result(sessions.createSession({ parent, session: { userId: "ann" } }));
const content = { role: "user", parts: [{ text: "I own goats." }] };
await sessions.appendEvent({ name: session.name, event: { author: "user", content } });
assert.equal((await sessions.listEvents({ parent: session.name }))[0].length, 1);
const { generatedMemories } = await result(
  memories.generateMemories({ parent, vertexSessionSource: { session: session.name } }),
);
assert.equal(generatedMemories[0].memory.fact, "I own goats.");

const facts = [];
for await (const memory of memories.listMemoriesAsync({ parent, pageSize: 1 })) {
  facts.push(memory.fact);
}
assert.deepEqual(facts, ["I own goats.", "I keep bees."]);

await result(memories.deleteMemory({ name }));
await assert.rejects(memories.getMemory({ name }), { code: grpc.status.NOT_FOUND });
await assert.rejects(memories.retrieveMemories({ parent }), (error) => {
  assert.equal(error.statusDetails[0].fieldViolations[0].field, "scope");
  return error.code === grpc.status.INVALID_ARGUMENT;
});

await result(engines.deleteReasoningEngine({ name: parent, force: true }));
await Promise.all([engines, memories, sessions].map((client) => client.close()));
console.log("done");
