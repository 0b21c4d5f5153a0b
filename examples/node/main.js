// Generate and search with Google's Node client, over gRPC: npm install && node main.js
import { v1beta1 } from "@google-cloud/aiplatform";
import { googleAuthLibrary, grpc } from "google-gax";

const address = new URL(`grpc://${process.env.MEMORYBANK_SERVER ?? "127.0.0.1:50051"}`);
const client = new v1beta1.MemoryBankServiceClient({
  apiEndpoint: address.hostname,
  port: Number(address.port),
  sslCreds: grpc.credentials.createInsecure(),
  // Keeps the client from looking for Google credentials.
  authClient: new googleAuthLibrary.PassThroughClient(),
});
const withKey = () => ({
  otherArgs: { headers: { "x-goog-api-key": process.env.MEMORYBANK_API_KEY ?? "none" } },
});

const parent = "projects/local/locations/local/reasoningEngines/1";
const scope = { user_id: "node-example" };

const content = { role: "user", parts: [{ text: "I am learning Portuguese." }] };
const [operation] = await client.generateMemories(
  { parent, scope, directContentsSource: { events: [{ content }] } },
  withKey(),
);
await operation.promise();

const [{ retrievedMemories }] = await client.retrieveMemories(
  { parent, scope, similaritySearchParams: { searchQuery: "What am I learning?" } },
  withKey(),
);
for (const { memory } of retrievedMemories) console.log(memory.fact);

await client.close();
