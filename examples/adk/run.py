"""Send the agent one message, in a new session. Its own model needs GOOGLE_API_KEY.

python run.py "I am vegetarian."
python run.py "What should I cook?"
"""

import asyncio
import os
import sys

from assistant.agent import root_agent
from google.adk.runners import Runner
from google.genai import types

from memorybank_server.adk import MemoryBankMemoryService, MemoryBankSessionService

URI = os.environ.get("MEMORYBANK_ADK_URI", "memorybank://127.0.0.1:8080/1")


async def main(text):
    runner = Runner(
        app_name="assistant",
        agent=root_agent,
        memory_service=MemoryBankMemoryService(URI),
        session_service=MemoryBankSessionService(URI),
    )
    session = await runner.session_service.create_session(app_name="assistant", user_id="ann")
    message = types.Content(role="user", parts=[types.Part(text=text)])
    async for event in runner.run_async(user_id="ann", session_id=session.id, new_message=message):
        if event.is_final_response() and event.content:
            print(event.content.parts[0].text)


asyncio.run(main(" ".join(sys.argv[1:]) or "Hello!"))
