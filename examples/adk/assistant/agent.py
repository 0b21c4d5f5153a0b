"""An agent that recalls memories before each reply, and saves the conversation after it."""

from google.adk.agents import Agent
from google.adk.tools import preload_memory


async def save_conversation(callback_context):
    await callback_context.add_session_to_memory()


root_agent = Agent(
    name="assistant",
    model="gemini-flash-latest",
    instruction="Help the user, using what you remember of them.",
    tools=[preload_memory],
    after_agent_callback=save_conversation,
)
